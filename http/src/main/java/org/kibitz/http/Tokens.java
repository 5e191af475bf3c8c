package org.kibitz.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The operator's token and the read-only one. Either may be unset. */
public final class Tokens {
    private static final Pattern FORM = Pattern.compile("[A-Za-z0-9._~+/=-]{16,}");

    private final @Nullable String operator;
    private final @Nullable String reader;

    /** @throws IllegalArgumentException if one is too easily guessed; the message never quotes it */
    public Tokens(@Nullable String operator, @Nullable String reader) {
        this.operator = checked(operator, "token");
        this.reader = checked(reader, "read-token");
        if (reader != null && reader.equals(operator)) {
            throw new IllegalArgumentException("kibitz.dashboard.read-token must differ from kibitz.dashboard.token");
        }
    }

    boolean operatorSet() {
        return operator != null;
    }

    boolean known(String token) {
        return same(token, operator) || same(token, reader);
    }

    /** @param local whether the caller is trusted to write with no token */
    AccessLevel level(@Nullable String token, boolean local) {
        if (same(token, operator)) {
            return AccessLevel.OPERATOR;
        }
        if (reader != null) {
            return same(token, reader) ? AccessLevel.READ : AccessLevel.NONE;
        }
        return local ? AccessLevel.WRITE : AccessLevel.READ;
    }

    private static boolean same(@Nullable String given, @Nullable String token) {
        return given != null && token != null && MessageDigest.isEqual(given.getBytes(UTF_8), token.getBytes(UTF_8));
    }

    private static @Nullable String checked(@Nullable String token, String setting) {
        if (token != null && !FORM.matcher(token).matches()) {
            throw new IllegalArgumentException("kibitz.dashboard." + setting
                    + " must be 16 or more letters, digits or -._~+/=, such as openssl rand -hex 16 gives");
        }
        return token;
    }
}
