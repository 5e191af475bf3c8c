package org.kibitz.models.trees.inputs;

import static java.util.Objects.requireNonNull;

import org.kibitz.chess.Color;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.chess.Uci;
import org.kibitz.chess.feature.Exchange;
import org.kibitz.chess.feature.Material;
import org.kibitz.events.PlyRecord;

/**
 * A legal move with the positions on either side of it.
 *
 * @param captured the worth in pawns of the man taken
 * @param gain the pawns that the exchange on the target square wins or loses
 */
public record Played(Position before, Move move, Position after, Role role, int captured, int gain) {
    public static Played of(PlyRecord record) {
        Position before = Fen.parse(record.fenBefore());
        Position after = Fen.parse(record.fen());
        return of(before, Uci.parse(before, record.uci()), after);
    }

    public static Played of(Position before, String uci) {
        return of(before, Uci.parse(before, uci));
    }

    public static Played of(Position before, Move move) {
        return of(before, move, before.play(move));
    }

    private static Played of(Position before, Move move, Position after) {
        Color other = before.turn().opposite();
        int captured = Material.of(before, other) - Material.of(after, other);
        Role role = requireNonNull(before.roleAt(move.from()));
        return new Played(before, move, after, role, captured, Exchange.gain(before, move));
    }

    /** A square's rank, from 0, as the mover sees it. */
    public int rank(int square) {
        return before.turn() == Color.WHITE ? Squares.rank(square) : 7 - Squares.rank(square);
    }

    /** The ranks gained; negative for a retreat. */
    public int advance() {
        return rank(move.to()) - rank(move.from());
    }
}
