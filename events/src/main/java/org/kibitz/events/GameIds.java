package org.kibitz.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Game ids that are stable across runs and safe in a URL. */
public final class GameIds {
    private static final Pattern SAFE = Pattern.compile("[A-Za-z0-9_][A-Za-z0-9._~-]{0,99}");
    private static final Pattern UNSAFE_RUN = Pattern.compile("[^A-Za-z0-9]+");
    private static final int READABLE_LENGTH = 40;

    private GameIds() {}

    /**
     * The id itself if it is safe, else its readable part and a digest. Applying this twice changes nothing, so
     * look-ups accept a producer's own id as well.
     */
    public static String safe(String id) {
        if (SAFE.matcher(id).matches()) {
            return id;
        }
        String readable = UNSAFE_RUN.matcher(id).replaceAll("_");
        return readable.substring(0, Math.min(readable.length(), READABLE_LENGTH)) + "-" + digest(id);
    }

    /** Sixteen hex digits that stand for the text. */
    public static String digest(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)), 0, 8);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java runtime has SHA-256", e);
        }
    }
}
