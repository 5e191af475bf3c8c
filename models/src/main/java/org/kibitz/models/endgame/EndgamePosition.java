package org.kibitz.models.endgame;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Attacks;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;

/**
 * A position of an {@link Ending} as three squares, with White as the strong side and no right to castle. It is light
 * enough to visit every position of an ending many times over.
 */
public record EndgamePosition(Ending ending, int king, int man, int loneKing, boolean strongToMove) {
    /** One more than the greatest {@link #index()}. */
    public static final int INDEXES = 2 << 18;

    private static final List<Role> PROMOTIONS = List.of(Role.QUEEN, Role.ROOK, Role.BISHOP, Role.KNIGHT);

    /** Null for any other material. Where Black is the strong side, the board is turned top to bottom. */
    public static @Nullable EndgamePosition of(Position position) {
        if (Long.bitCount(position.occupied()) != 3) {
            return null;
        }
        int man = Squares.first(position.occupied() & ~position.pieces(Role.KING));
        Color strong = strongSide(position);
        int flip = strong == Color.WHITE ? 0 : 56;
        for (Ending ending : Ending.values()) {
            if (ending.role() == position.roleAt(man)) {
                return new EndgamePosition(
                        ending,
                        position.king(strong) ^ flip,
                        man ^ flip,
                        position.king(strong.opposite()) ^ flip,
                        position.turn() == strong);
            }
        }
        return null;
    }

    static Color strongSide(Position position) {
        return Long.bitCount(position.pieces(Color.WHITE)) > 1 ? Color.WHITE : Color.BLACK;
    }

    /** Every legal position with one side to move. */
    public static List<EndgamePosition> all(Ending ending, boolean strongToMove) {
        List<EndgamePosition> all = new ArrayList<>();
        for (int squares = 0; squares < INDEXES / 2; squares++) {
            EndgamePosition setup =
                    new EndgamePosition(ending, squares >> 12, (squares >> 6) & 63, squares & 63, strongToMove);
            if (setup.isLegal()) {
                all.add(setup);
            }
        }
        return all;
    }

    /** Unique within the ending. */
    public int index() {
        return (strongToMove ? 1 << 18 : 0) | (king << 12) | (man << 6) | loneKing;
    }

    boolean isLegal() {
        boolean apart =
                king != man && man != loneKing && !Squares.contains(Attacks.king(king) | Squares.bit(king), loneKing);
        boolean pawnOnEdge = ending == Ending.KPK && (man < 8 || man >= 56);
        return apart && !pawnOnEdge && !(strongToMove && isCheck());
    }

    /** Whether the lone king is attacked. */
    public boolean isCheck() {
        return Squares.contains(manAttacks(), loneKing);
    }

    /** The legal moves, in a fixed order. */
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        if (!strongToMove) {
            add(moves, loneKing, flights());
            return moves;
        }
        long empty = ~occupied();
        add(moves, king, Attacks.king(king) & ~Attacks.king(loneKing) & empty);
        long step = Squares.bit(man + 8) & empty;
        if (ending != Ending.KPK) {
            add(moves, man, manAttacks() & empty);
        } else if (Squares.rank(man) < 6) {
            add(moves, man, step | ((step << 8) & empty & Squares.onRank(3)));
        } else if (step != 0) {
            PROMOTIONS.forEach(role -> moves.add(new Move(man, man + 8, role)));
        }
        return moves;
    }

    /** The position after a legal move; null if it leaves too little to mate with. */
    public @Nullable EndgamePosition after(Move move) {
        if (!strongToMove) {
            return move.to() == man ? null : new EndgamePosition(ending, king, man, move.to(), true);
        }
        if (move.from() == king) {
            return new EndgamePosition(ending, move.to(), man, loneKing, false);
        }
        if (move.promotion() == Role.BISHOP || move.promotion() == Role.KNIGHT) {
            return null;
        }
        Ending next = move.promotion() == null ? ending : move.promotion() == Role.QUEEN ? Ending.KQK : Ending.KRK;
        return new EndgamePosition(next, king, move.to(), loneKing, false);
    }

    /** Where the lone king could go. */
    long flights() {
        return Attacks.king(loneKing) & ~Attacks.king(king) & ~manAttacks();
    }

    /** Through the lone king, which cannot shelter behind itself. */
    long manAttacks() {
        return Attacks.of(Color.WHITE, ending.role(), man, Squares.bit(king));
    }

    long occupied() {
        return Squares.bit(king) | Squares.bit(man) | Squares.bit(loneKing);
    }

    private static void add(List<Move> moves, int from, long targets) {
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            moves.add(new Move(from, Squares.first(rest)));
        }
    }
}
