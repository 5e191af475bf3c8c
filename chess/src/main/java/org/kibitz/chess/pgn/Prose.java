package org.kibitz.chess.pgn;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;

/** Tells a line of moves from a line of other text by how it starts. */
final class Prose {
    private static final int LONGEST_EXCERPT = 40;
    private static final Pattern MOVES = Pattern.compile("[{;()$*]|\\d++ *+(?:[.…](?![1-9]|0\\d)|$)|[.…]++ *+$"
            + "|\\d*+[ .…]*+(?:\\S{0,4}[a-h][1-8]|[O0o]-?[O0o]\\b|OOO|--(?!-)|Z0)");
    private static final Pattern FIRST_MOVES =
            Pattern.compile("(1[ .]*+)?([^ {(;$*,]*+)[ ,]*+(?:1?[.…]++ *+)?([^ {(;$*,]*+)");

    private Prose() {}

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
        try {
            Position second = Position.initial().play(San.parse(Position.initial(), words.group(2)));
            if (words.group(1) == null && !words.group(3).isEmpty()) {
                San.parse(second, words.group(3));
            }
            return true;
        } catch (MoveException e) {
            return false;
        }
    }

    /** Untrusted text, made fit for a one-line message. */
    static String quoted(String text) {
        String shown = text.codePointCount(0, text.length()) > LONGEST_EXCERPT
                ? text.substring(0, text.offsetByCodePoints(0, LONGEST_EXCERPT)) + "..."
                : text;
        return '"' + shown.strip().replaceAll("\\p{C}", "?") + '"';
    }
}
