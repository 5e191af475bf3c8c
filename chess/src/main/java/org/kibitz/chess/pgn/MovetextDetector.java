package org.kibitz.chess.pgn;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.kibitz.chess.Position;

/** Tells a line of moves from a line of other text by how it starts. */
final class MovetextDetector {
    private static final int LONGEST_EXCERPT = 40;
    private static final Pattern MOVES = Pattern.compile("[{;()$*]|\\d++ *+(?:[.…](?![1-9]|0\\d)|$)|[.…]++ *+$"
            + "|\\d*+[ .…]*+(?:\\S{0,4}[a-h][1-8]|[O0o]-?[O0o]\\b|OOO|--(?!-)|Z0)");
    private static final Pattern FIRST_MOVES =
            Pattern.compile("(1[ .]*+)?([^ {(;$*,]*+)[ ,]*+(?:1?[.…]++ *+)?([^ {(;$*,]*+)");

    private MovetextDetector() {}

    /** Whether a line within a game goes on with its moves. */
    static boolean continuesGame(String line) {
        return MOVES.matcher(line).lookingAt() || Results.lengthAtStart(line + "\n") > 0;
    }

    /** Whether a line opens a game that has no tags: with "1." and a legal move, or with no number and no prose. */
    static boolean opensGame(String line) {
        Matcher words = FIRST_MOVES.matcher(line);
        if (!words.lookingAt() || words.group(2).isEmpty()) {
            return line.strip().equals("1.");
        }
        boolean alone = words.group(1) != null || words.group(3).isEmpty();
        List<String> first = alone ? List.of(words.group(2)) : List.of(words.group(2), words.group(3));
        return ParsedLine.best(Position.initial(), first).get(0).moves().size() == first.size();
    }

    /** Untrusted text, made fit for a one-line message. */
    static String quoted(String text) {
        return '"' + printable(text, LONGEST_EXCERPT) + '"';
    }

    static String printable(String text, int longest) {
        String shown = text.codePointCount(0, text.length()) > longest
                ? text.substring(0, text.offsetByCodePoints(0, longest)) + "..."
                : text;
        return shown.strip().replaceAll("\\p{C}", "?");
    }
}
