package org.kibitz.engine;

import static org.kibitz.engine.SearchOutput.number;
import static org.kibitz.engine.SearchOutput.wordAfter;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.engine.DeepResult.Variation;

/**
 * Reads what an engine prints during a deep search. An engine that is cut short prints bounds, and lines of two depths
 * side by side, so the last whole depth counts, and nothing else does.
 */
final class DeepOutput {
    private static final int LINES = 3;
    private static final int MAX_PLIES = 12;
    private static final String MOVES = " pv ";

    private List<String> current = new ArrayList<>();
    private List<String> whole = List.of();
    private long nodes;

    /** Takes a line and tells whether it ends the search. */
    boolean accept(String line) {
        if (SearchOutput.hasScore(line) && line.contains(MOVES)) {
            int rank = number(wordAfter(line, " multipv ", "1"));
            if (rank == 1) {
                keepIfWhole();
                current = new ArrayList<>();
            }
            if (rank == current.size() + 1 && rank <= LINES) {
                current.add(line);
            }
            String count = wordAfter(line, " nodes ", "");
            nodes = count.matches("\\d{1,18}") ? Long.parseLong(count) : nodes;
        }
        return line.startsWith("bestmove");
    }

    /** As the engine last counted them. */
    long nodes() {
        return nodes;
    }

    /**
     * Null if the engine finished no depth.
     *
     * @throws EngineException if a line is no answer to this position
     */
    @Nullable
    DeepResult resultFor(Position position) {
        if (!endsOnUnprovenMate()) {
            keepIfWhole();
        }
        return whole.isEmpty()
                ? null
                : new DeepResult(
                        depth(whole.get(0)),
                        whole.stream().map(line -> variation(line, position)).toList());
    }

    /** A search that is cut short can report that it is mated, with no bound, before it has tried every defence. */
    private boolean endsOnUnprovenMate() {
        return !current.isEmpty() && !whole.isEmpty() && isMated(current.get(0)) && !isMated(whole.get(0));
    }

    private static boolean isMated(String line) {
        return line.contains(" score mate -");
    }

    private void keepIfWhole() {
        if (current.size() >= whole.size()
                && current.stream()
                        .allMatch(line -> !line.contains("bound ") && depth(line) == depth(current.get(0)))) {
            whole = current;
        }
    }

    private static int depth(String line) {
        return Math.max(1, number(wordAfter(line, " depth ", "1")));
    }

    private static Variation variation(String line, Position start) {
        String[] words = line.substring(line.indexOf(MOVES)).strip().split(" +", MAX_PLIES + 2);
        List<Move> moves = new ArrayList<>();
        Position position = start;
        for (int i = 1; i < Math.min(words.length, MAX_PLIES + 1); i++) {
            try {
                Move move = Uci.parse(position, words[i]);
                moves.add(move);
                position = position.play(move);
            } catch (MoveException e) {
                if (moves.isEmpty()) {
                    throw new EngineException("it gave a bad move: " + e.getMessage(), e);
                }
                // UCI lets other fields follow the moves.
                break;
            }
        }
        return new Variation(SearchOutput.line(line, Uci.write(start, moves.get(0))), List.copyOf(moves));
    }
}
