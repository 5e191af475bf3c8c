package org.kibitz.eval.engine;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.eval.engine.SearchResult.Line;
import org.kibitz.eval.engine.SearchResult.Unit;

/** Reads what an engine prints during one search. The last score of each line counts, even if it is a bound. */
final class SearchOutput {
    private static final int MAX_SCORE = 1_000_000;

    private @Nullable Line first;
    private @Nullable Line second;
    private @Nullable String bestMove;
    private int depth;
    private int changes;

    /**
     * Takes a line and tells whether it ends the search. As UCI asks, a line of unknown kind is passed over.
     *
     * @throws EngineException if a score cannot be read
     */
    boolean accept(String line) {
        if (line.startsWith("bestmove")) {
            bestMove = wordAfter(line, "bestmove ", "");
            return true;
        }
        if (hasScore(line)) {
            readScore(line);
        }
        return false;
    }

    /** Whether the engine said that there is no move. */
    boolean foundNoMove() {
        return "(none)".equals(bestMove) || "0000".equals(bestMove);
    }

    /** @throws EngineException if the output is no answer to this position */
    SearchResult resultFor(Position position) {
        if (foundNoMove()) {
            throw new EngineException("it found no move, though there is one");
        }
        if (first == null || bestMove == null) {
            throw new EngineException("it gave no score");
        }
        return new SearchResult(
                depth,
                changes,
                withLegalMove(first, bestMove, position),
                second == null ? null : withLegalMove(second, second.move(), position));
    }

    private void readScore(String text) {
        String move = wordAfter(text, " pv ", "");
        if (move.isEmpty()) {
            return;
        }
        Line line = line(text, move);
        int rank = number(wordAfter(text, " multipv ", "1"));
        if (rank == 1) {
            if (first != null && !first.move().equals(move)) {
                changes++;
            }
            first = line;
            depth = number(wordAfter(text, " depth ", "0"));
        } else if (rank == 2) {
            second = line;
        }
    }

    static boolean hasScore(String line) {
        return line.startsWith("info ") && !line.startsWith("info string") && line.contains(" score ");
    }

    static Line line(String text, String move) {
        return text.contains(" score mate ")
                ? new Line(move, Unit.MATE, number(wordAfter(text, " score mate ", "")))
                : new Line(move, Unit.CENTIPAWNS, number(wordAfter(text, " score cp ", "")));
    }

    private static Line withLegalMove(Line line, String move, Position position) {
        try {
            return new Line(Uci.write(position, Uci.parse(position, move)), line.unit(), line.moverScore());
        } catch (MoveException e) {
            throw new EngineException("it gave a bad move: " + e.getMessage(), e);
        }
    }

    static String wordAfter(String line, String marker, String ifMissing) {
        int at = line.indexOf(marker);
        if (at < 0) {
            return ifMissing;
        }
        int start = at + marker.length();
        int end = line.indexOf(' ', start);
        return line.substring(start, end < 0 ? line.length() : end);
    }

    static int number(String word) {
        try {
            int number = Integer.parseInt(word);
            if (number < -MAX_SCORE || number > MAX_SCORE) {
                throw new EngineException("it printed a number that is out of range");
            }
            return number;
        } catch (NumberFormatException e) {
            throw new EngineException("it printed a score that cannot be read", e);
        }
    }
}
