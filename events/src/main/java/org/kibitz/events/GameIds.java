package org.kibitz.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Game ids that are stable across runs and safe in a URL. */
public final class GameIds {
    private static final int LONGEST = 100;
    private static final Pattern UNSAFE_RUN = Pattern.compile("[^A-Za-z0-9]+");
    private static final int READABLE_LENGTH = 40;

    private GameIds() {}

    /**
     * The id itself if it is safe, else its readable part and a digest. Applying this twice changes nothing, so
     * look-ups accept a producer's own id as well.
     */
    public static String safe(String id) {
        if (isSafe(id)) {
            return id;
        }
        String readable = UNSAFE_RUN.matcher(id).replaceAll("_");
        return readable.substring(0, Math.min(readable.length(), READABLE_LENGTH)) + "-" + digest(id);
    }

    /** Every event that is made is checked, so this is no pattern. */
    static boolean isSafe(String id) {
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            boolean word = (c < 128 && Character.isLetterOrDigit(c)) || c == '_';
            if (!word && (i == 0 || ".~-".indexOf(c) < 0)) {
                return false;
            }
        }
        return !id.isEmpty() && id.length() <= LONGEST;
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
