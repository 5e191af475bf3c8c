package org.kibitz.engine;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Repetition;

/**
 * A position to search, with as much of the game before it as bears on the search. An engine counts an earlier position
 * as a draw only if it has occurred twice, so all other history is left out, and transpositions share their searches.
 *
 * @param key the arguments of UCI's {@code position fen}; equal keys give equal searches
 * @param claimable whether the game can be claimed as drawn here, by threefold repetition or the fifty-move rule
 */
public record RootPosition(Position position, String key, boolean claimable) {
    private static final int FIFTY_MOVES = 100;

    /** With no history. */
    public static RootPosition of(Position position) {
        return new RootPosition(position, firstMoveFen(position), position.halfmoveClock() >= FIFTY_MOVES);
    }

    /** @throws IllegalArgumentException if the record's {@code fenBefore} or its repetition cannot be read */
    public static RootPosition before(PlyRecord move) {
        Repetition repetition = move.repetition();
        Position position = Fen.parse(move.fenBefore());
        return repetition == null
                ? of(position)
                : reached(position, repetition, repetition.moves().size() - 1);
    }

    /** @throws IllegalArgumentException if the record's {@code fen} or its repetition cannot be read */
    public static RootPosition after(PlyRecord move) {
        Repetition repetition = move.repetition();
        Position position = Fen.parse(move.fen());
        return repetition == null
                ? of(position)
                : reached(position, repetition, repetition.moves().size());
    }

    /** The position after a legal move, with this one's history. */
    public RootPosition play(String uci) {
        Position next = position.play(Uci.parse(position, uci));
        String[] parts = key.split(" moves ", 2);
        if (parts.length == 1) {
            return of(next);
        }
        List<String> moves = List.of((parts[1] + " " + uci).split(" "));
        return reached(next, new Repetition(parts[0], moves), moves.size());
    }

    private static RootPosition reached(Position position, Repetition repetition, int plies) {
        List<String> moves = repetition.moves().subList(0, Math.max(0, plies));
        List<Position> line = new ArrayList<>(List.of(Fen.parse(repetition.fen(), position.isChess960())));
        List<Long> hashes = new ArrayList<>(List.of(line.get(0).hash()));
        List<String> written = new ArrayList<>();
        try {
            for (String uci : moves) {
                Position from = line.get(line.size() - 1);
                Move move = Uci.parse(from, uci);
                Position to = from.play(move);
                written.add(Uci.write(from, move));
                line.add(to);
                hashes.add(to.hash());
            }
        } catch (MoveException e) {
            throw new IllegalArgumentException("its repetition has a bad move: " + e.getMessage(), e);
        }
        if (hashes.get(moves.size()) != position.hash()) {
            throw new IllegalArgumentException("its repetition leads to another position");
        }
        int irreversible = Math.max(0, moves.size() - position.halfmoveClock());
        for (int first = irreversible; first < moves.size(); first++) {
            if (line.get(first).castlingRooks() == position.castlingRooks()
                    && hashes.lastIndexOf(hashes.get(first)) > first) {
                long occurrences =
                        hashes.stream().filter(hash -> hash == position.hash()).count();
                return new RootPosition(
                        position,
                        firstMoveFen(line.get(first)) + " moves " + String.join(" ", written.subList(first, plies)),
                        occurrences >= 3 || position.halfmoveClock() >= FIFTY_MOVES);
            }
        }
        return of(position);
    }

    /** The move number makes no difference to a search. */
    private static String firstMoveFen(Position position) {
        String fen = Fen.write(position);
        return fen.substring(0, fen.lastIndexOf(' ')) + " 1";
    }
}
