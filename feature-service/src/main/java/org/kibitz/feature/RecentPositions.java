package org.kibitz.feature;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.events.Repetition;

/**
 * The positions since the last capture or pawn move, oldest first: the only ones that can come again.
 *
 * @param hashes short, since a collision only sends the engine history that it does not need
 */
record RecentPositions(List<Integer> hashes) {
    /** Beyond this the fifty-move rule has drawn the game. */
    private static final int MOST = 101;

    static final RecentPositions NONE = new RecentPositions(List.of());

    RecentPositions after(Position position) {
        int kept = Math.min(hashes.size(), Math.min(position.halfmoveClock(), MOST - 1));
        List<Integer> next = new ArrayList<>(hashes.subList(hashes.size() - kept, hashes.size()));
        next.add(Long.hashCode(position.hash()));
        return new RecentPositions(next);
    }

    /** For the move that follows these positions, which is the line's {@code ply}; null if none has come twice. */
    @Nullable
    Repetition repetition(Line line, int ply) {
        List<Integer> all = new ArrayList<>(hashes);
        all.add(Long.hashCode(line.position(ply).hash()));
        for (int first = 0; first < hashes.size(); first++) {
            if (all.lastIndexOf(all.get(first)) > first) {
                int from = ply - (hashes.size() - first);
                return new Repetition(
                        Fen.write(line.position(from)),
                        IntStream.range(from, ply)
                                .mapToObj(index -> line.get(index).uci())
                                .toList());
            }
        }
        return null;
    }
}
