package org.kibitz.engine;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;
import org.kibitz.chess.Uci;
import org.kibitz.engine.SearchResult.Line;

/** Reads what an engine prints during one step of a search. The last score of each line counts, even if it is a bound. */
final class SearchOutput {
    private static final int MAX_SCORE = 1_000_000;

    /** Two scores that are closer than this in win percent agree. */
    private static final double SETTLED_POINTS = 3;

    /** Where the win percent stops rising. */
    private static final int DECISIVE_CP = 1000;

    private @Nullable Line first;
    private @Nullable Line second;
    private @Nullable String bestMove;

    /** Whether {@code first} is only a bound. */
    private boolean bound;

    /** Before {@code first}: the last score that was no bound, and the last that was no unproven mate. */
    private @Nullable Line lastExact;

    private @Nullable Line lastSound;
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

    /**
     * The last scores as the engine gave them, with any bound or unproven mate.
     *
     * @throws EngineException if the output is no answer to this position
     */
    SearchResult raw(Position position, int nodes) {
        if (foundNoMove()) {
            throw new EngineException("it found no move, though there is one");
        }
        if (first == null || bestMove == null) {
            throw new EngineException("it gave no score");
        }
        boolean settled = first.score().isMate()
                ? endsInProvenMate(first)
                : !bound || (lastExact != null && agree(first, lastExact));
        return new SearchResult(
                depth,
                changes,
                withLegalMove(first, bestMove, position),
                second == null ? null : withLegalMove(second, second.move(), position),
                nodes,
                settled);
    }

    /**
     * As {@link #raw}, with the last sound score in place of an unproven mate.
     *
     * @param earlier the step before this one in the same search; the score has settled only if the two agree
     */
    SearchResult checked(Position position, int nodes, @Nullable SearchResult earlier) {
        SearchResult raw = raw(position, nodes);
        Line best = raw.best();
        if (raw.hasUnprovenMate()) {
            best = lastSound == null
                    ? new Line(
                            best.move(),
                            new Score.Centipawns(Integer.signum(best.score().value()) * DECISIVE_CP))
                    : withLegalMove(lastSound, lastSound.move(), position);
        }
        boolean steady = raw.settled() && earlier != null && agree(best, earlier.best());
        Line other = raw.second();
        return new SearchResult(
                depth,
                changes + (earlier == null ? 0 : earlier.changes()),
                best,
                other == null || other.move().equals(best.move()) ? null : other,
                nodes,
                steady || best.score().isMate());
    }

    /** A search that is cut short can report that it is mated before it has looked at every defence. */
    private boolean endsInProvenMate(Line last) {
        return !bound
                && (last.score().value() > 0
                        || (lastSound != null && lastSound.score().equals(last.score())));
    }

    private static boolean agree(Line one, Line other) {
        return Math.abs(winPercent(one) - winPercent(other)) < SETTLED_POINTS;
    }

    private static double winPercent(Line line) {
        return line.score().isMate()
                ? WinPercent.ofMate(line.score().value())
                : WinPercent.ofCentipawns(line.score().value());
    }

    private void readScore(String text) {
        String move = wordAfter(text, " pv ", "");
        if (move.isEmpty()) {
            return;
        }
        Line line = line(text, move);
        int rank = number(wordAfter(text, " multipv ", "1"));
        if (rank == 1) {
            if (first != null) {
                changes += first.move().equals(move) ? 0 : 1;
                lastExact = bound ? lastExact : first;
                lastSound = bound && first.score().isMate() ? lastSound : first;
            }
            first = line;
            bound = text.contains(" lowerbound") || text.contains(" upperbound");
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
                ? new Line(move, new Score.Mate(number(wordAfter(text, " score mate ", ""))))
                : new Line(move, new Score.Centipawns(number(wordAfter(text, " score cp ", ""))));
    }

    private static Line withLegalMove(Line line, String move, Position position) {
        try {
            return new Line(Uci.write(position, Uci.parse(position, move)), line.score());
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
