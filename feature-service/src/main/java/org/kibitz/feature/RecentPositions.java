package org.kibitz.feature;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.events.Repetition;

/**
 * The positions since the last capture or pawn move: the only ones that can come again.
 *
 * @param firstFen the oldest of them
 * @param hashes oldest first; short, since a collision only sends the engine history that it does not need
 */
record RecentPositions(String firstFen, List<Integer> hashes) {
    /** From here on a draw can be claimed, whatever has repeated. */
    private static final int FIFTY_MOVES = 100;

    static final RecentPositions NONE = new RecentPositions("", List.of());

    /** After the line's first plies. */
    static RecentPositions of(MoveList line, int plies) {
        int reversible = line.position(plies).halfmoveClock();
        if (reversible >= FIFTY_MOVES) {
            return NONE;
        }
        RecentPositions recent = NONE;
        for (int ply = Math.max(0, plies - reversible); ply <= plies; ply++) {
            recent = recent.after(line.position(ply));
        }
        return recent;
    }

    RecentPositions after(Position position) {
        if (position.halfmoveClock() >= FIFTY_MOVES) {
            return NONE;
        }
        if (position.halfmoveClock() == 0 || hashes.isEmpty()) {
            return new RecentPositions(Fen.write(position), List.of(Long.hashCode(position.hash())));
        }
        return new RecentPositions(firstFen, hashesWith(position));
    }

    /** For the move that follows these positions, which is the line's {@code ply}; null if none has come twice. */
    @Nullable
    Repetition repetition(MoveList line, int ply) {
        Position reached = line.position(ply);
        List<Integer> all = hashesWith(reached);
        int first = IntStream.range(0, hashes.size())
                .filter(index -> all.lastIndexOf(all.get(index)) > index)
                .findFirst()
                .orElse(-1);
        if (first < 0) {
            return null;
        }
        List<String> moves = IntStream.range(ply - hashes.size(), ply)
                .mapToObj(index -> line.get(index).uci())
                .toList();
        Position repeated = Fen.parse(firstFen, reached.isChess960());
        for (String move : moves.subList(0, first)) {
            repeated = repeated.play(Uci.parse(repeated, move));
        }
        return new Repetition(Fen.write(repeated), moves.subList(first, moves.size()));
    }

    private List<Integer> hashesWith(Position position) {
        List<Integer> all = new ArrayList<>(hashes);
        all.add(Long.hashCode(position.hash()));
        return all;
    }
}
