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

    private static final Pattern FROM_SITE = Pattern.compile("lichess-[A-Za-z0-9]{8}|chesscom-(?:daily-)?\\d+");

    private static final String OTHER_SOURCE = "~s";
    private static final String EARLIER = "~e";
    private static final int SUFFIX_DIGITS = 8;
    private static final Pattern SUFFIXES = Pattern.compile("(?:~s[0-9a-f]{8})?(?:~e[0-9a-f]{8})?$");
    private static final Pattern EARLIER_SUFFIX = Pattern.compile("~e[0-9a-f]{8}$");

    private GameIds() {}

    /** Whether this is Lichess's or Chess.com's own id, which no other game ever has. */
    public static boolean isFromSite(String id) {
        return FROM_SITE.matcher(id).matches();
    }

    /**
     * For the game of a source that uses an id which another source has taken. Ids are public and a source's name is
     * not, so the sources are numbered.
     */
    public static String ofSource(String id, int number) {
        return id + OTHER_SOURCE + HexFormat.of().toHexDigits(number);
    }

    /** For a game whose id has gone to its producer's next game. */
    public static String earlier(String id, String contents) {
        return id + EARLIER + digest(contents).substring(0, SUFFIX_DIGITS);
    }

    /** The id that a game had before it went to the next game; for any other game, its own. */
    public static String former(String id) {
        return id.indexOf('~') < 0 ? id : EARLIER_SUFFIX.matcher(id).replaceFirst("");
    }

    /** The id that the game's producer gave, without what {@link #ofSource} and {@link #earlier} add. */
    public static String given(String id) {
        return id.indexOf('~') < 0 ? id : SUFFIXES.matcher(id).replaceFirst("");
    }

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
        return !id.isEmpty() && given(id).length() <= LONGEST;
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
