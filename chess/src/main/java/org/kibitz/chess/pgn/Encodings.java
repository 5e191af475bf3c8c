package org.kibitz.chess.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The character encodings of PGN files. */
public final class Encodings {
    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final Charset CENTRAL = Charset.forName("windows-1250");
    private static final Set<String> UNICODE = Set.of("UTF-8", "UTF-16BE", "UTF-16LE");

    /** Not ISO-8859-2, for which ICU takes most lists of Spanish or Italian names. */
    private static final Set<String> CODE_PAGES = Set.of("ISO-8859-1", "windows-1250", "windows-1251", "windows-1252");

    /** What ICU gives a Unicode encoding that it merely cannot rule out. */
    private static final int NO_EVIDENCE = 15;

    /** Moves, tag names and single letters are left out of the detector's sample, or they would outweigh the names. */
    private static final Pattern NO_LANGUAGE =
            Pattern.compile("(?<![A-Za-z\\x80-\\xff])(?:[\\x01-\\x7f]{2,}|(?<!\\x00)[\\x80-\\xff](?!\\x00))"
                    + "(?![A-Za-z\\x80-\\xff])");

    private Encodings() {}

    /** @throws IllegalArgumentException with one line for the user */
    public static Charset named(String name) {
        try {
            return Charset.forName(name.strip());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    MovetextDetector.quoted(name) + " is no known encoding; try windows-1250, windows-1251 or UTF-8",
                    e);
        }
    }

    /** The Unicode encoding that the bytes show; else the given one; else ICU's likeliest code page. */
    static Charset choose(byte[] bytes, @Nullable Charset given) {
        String words = NO_LANGUAGE.matcher(new String(bytes, ISO_8859_1)).replaceAll(" ");
        List<CharsetMatch> matches = Arrays.asList(
                new CharsetDetector().setText(words.getBytes(ISO_8859_1)).detectAll());
        return best(matches, UNICODE, NO_EVIDENCE)
                .or(() -> Optional.ofNullable(given))
                .or(() -> best(matches, CODE_PAGES, 0))
                .orElse(WESTERN);
    }

    private static Optional<Charset> best(List<CharsetMatch> matches, Set<String> names, int above) {
        return matches.stream()
                .filter(match -> names.contains(match.getName()) && match.getConfidence() > above)
                .findFirst()
                .map(match -> match.getName().equals("ISO-8859-1") ? WESTERN : Charset.forName(match.getName()));
    }

    /** A warning if this text, as it was decoded, may not be what was written; else null. */
    static @Nullable String doubt(String text, Charset used, boolean given) {
        String advice = "pass --encoding NAME, or charset=NAME in a push's content type";
        if (text.indexOf('\uFFFD') >= 0) {
            return MovetextDetector.quoted(text) + " has bytes that are not " + used
                    + "; save all of the file in one encoding";
        }
        if (given || UNICODE.contains(used.name())) {
            return null;
        }
        Charset other = used.equals(WESTERN) ? CENTRAL : WESTERN;
        String otherwise = new String(text.getBytes(used), other);
        return otherwise.equals(text)
                ? null
                : "the encoding is assumed to be " + used + ", which gives " + MovetextDetector.quoted(text) + " ("
                        + other + " gives " + MovetextDetector.quoted(otherwise) + "); if that is wrong, " + advice;
    }
}
