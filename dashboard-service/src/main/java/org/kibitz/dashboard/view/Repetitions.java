package org.kibitz.dashboard.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Repetition;

/** Gives the review a move's repetition from the game's earlier records, since older records do not carry theirs. */
final class Repetitions {
    /** After this many reversible plies a draw can be claimed, whatever has repeated. */
    private static final int FIFTY_MOVES = 100;

    private Repetitions() {}

    /**
     * The ply's record with its repetition; null once the game has been removed.
     *
     * @param records gives null for a record that is gone
     */
    static @Nullable PlyRecord record(Ply ply, Function<Ply, @Nullable PlyRecord> records) {
        PlyRecord move = records.apply(ply);
        if (move == null || move.repetition() != null) {
            return move;
        }
        List<Ply> line = ply.line();
        List<PlyRecord> recent = new ArrayList<>(List.of(move));
        for (int index = line.size() - 2; index >= 0 && recent.size() < FIFTY_MOVES; index--) {
            PlyRecord earlier = records.apply(line.get(index));
            if (earlier == null
                    || isIrreversible(earlier)
                    || !earlier.fen().equals(recent.get(0).fenBefore())) {
                break;
            }
            recent.add(0, earlier);
        }
        return move.withRepetition(repetition(recent));
    }

    private static @Nullable Repetition repetition(List<PlyRecord> moves) {
        List<String> reached =
                moves.stream().map(move -> piecesAndTurn(move.fen())).toList();
        for (int first = 0; first < moves.size(); first++) {
            String fen = moves.get(first).fenBefore();
            if (reached.lastIndexOf(piecesAndTurn(fen)) > first) {
                return new Repetition(
                        fen, moves.stream().skip(first).map(PlyRecord::uci).toList());
            }
        }
        return null;
    }

    private static boolean isIrreversible(PlyRecord move) {
        return move.san().contains("x") || Character.isLowerCase(move.san().charAt(0));
    }

    /** Castling and en passant are left to the engine, to which history that it does not need is harmless. */
    private static String piecesAndTurn(String fen) {
        return fen.substring(0, Math.min(fen.length(), fen.indexOf(' ') + 2));
    }
}
