package org.kibitz.chess;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable, valid position of standard chess or Chess960. Sets of squares are as in {@link Squares}. Two positions
 * are equal when their FENs are.
 */
public final class Position {
    /** Where the move counters stop. No game played to the 75-move rule gets this far. */
    static final int MAX_COUNTER = 9999;

    private static final Position INITIAL = Fen.parse(Fen.INITIAL);

    private final Board board;
    private final Color turn;
    private final long castlingRooks;
    private final int enPassantSquare;
    private final int halfmoveClock;
    private final int fullmoveNumber;
    private final boolean chess960;
    private final long checkers;

    Position(Board board, Color turn, long castlingRooks, int passed, int halfmoves, int fullmoves, boolean chess960) {
        this.board = board;
        this.turn = turn;
        this.castlingRooks = castlingRooks;
        this.enPassantSquare =
                passed != Squares.NONE && board.enPassantCapturers(turn, passed) != 0 ? passed : Squares.NONE;
        this.halfmoveClock = Math.min(halfmoves, MAX_COUNTER);
        this.fullmoveNumber = Math.min(fullmoves, MAX_COUNTER);
        this.chess960 = chess960;
        this.checkers = board.attackers(board.king(turn), turn.opposite(), board.occupied());
    }

    public static Position initial() {
        return INITIAL;
    }

    /** The Chess960 starting position with this number, 0 to 959; 518 has the standard array. */
    public static Position chess960(int number) {
        return Fen.parse(Chess960.fen(number), true);
    }

    public Color turn() {
        return turn;
    }

    public @Nullable Piece pieceAt(int square) {
        Role role = board.roleAt(square);
        return role == null ? null : new Piece(colorAt(square), role);
    }

    public @Nullable Role roleAt(int square) {
        return board.roleAt(square);
    }

    public long pieces(Color color) {
        return board.of(color);
    }

    public long pieces(Role role) {
        return board.of(role);
    }

    public long pieces(Color color, Role role) {
        return board.of(color) & board.of(role);
    }

    public long occupied() {
        return board.occupied();
    }

    /** The square of this side's king. */
    public int king(Color color) {
        return board.king(color);
    }

    /** The men of one side that attack or defend a square, pinned or not. */
    public long attackers(int square, Color by) {
        return board.attackers(square, by, board.occupied());
    }

    /** The same if only the men on the squares in {@code occupied} were on the board. */
    public long attackers(int square, Color by, long occupied) {
        return board.attackers(square, by, occupied);
    }

    /** Every square that this side attacks or defends. */
    public long attacked(Color by) {
        long attacked = Attacks.pawns(by, board.of(by) & board.pawns());
        for (long rest = board.of(by) & ~board.pawns(); rest != 0; rest &= rest - 1) {
            attacked |= attacksFrom(Squares.first(rest));
        }
        return attacked;
    }

    /** The squares that the man on a square attacks or defends; none if it is empty. */
    public long attacksFrom(int square) {
        Role role = board.roleAt(square);
        return role == null ? 0 : Attacks.of(colorAt(square), role, square, board.occupied());
    }

    /** The men that give check. */
    public long checkers() {
        return checkers;
    }

    /** This side's men that are pinned to their king. */
    public long pinned(Color color) {
        return board.pinned(color);
    }

    /** The rooks of both sides that still have the right to castle. */
    public long castlingRooks() {
        return castlingRooks;
    }

    /** Where a pawn can legally take en passant, or {@link Squares#NONE}. */
    public int enPassantSquare() {
        return enPassantSquare;
    }

    /** A new list, in a fixed order. */
    public List<Move> legalMoves() {
        return legalMoves(-1L, -1L);
    }

    /** The legal moves from one set of squares to another. */
    public List<Move> legalMoves(long from, long to) {
        return new LegalMoves(this).list(from, to);
    }

    public boolean isLegal(Move move) {
        return new LegalMoves(this).contains(move);
    }

    /**
     * The position after a move.
     *
     * @throws MoveException if the move is illegal
     */
    public Position play(Move move) {
        Role role = board.roleAt(move.from());
        if (role == null || !isLegal(move)) {
            throw MoveException.illegal(this, move.toString());
        }
        long lostRights = Squares.bit(move.from()) | Squares.bit(move.to());
        if (role == Role.KING) {
            lostRights |= Squares.backRank(turn);
        }
        boolean doubleStep = role == Role.PAWN && Math.abs(move.to() - move.from()) == 16;
        return new Position(
                boardAfter(move, role),
                turn.opposite(),
                castlingRooks & ~lostRights,
                doubleStep ? move.from() + Squares.forward(turn) : Squares.NONE,
                role == Role.PAWN || isCapture(move) ? 0 : halfmoveClock + 1,
                turn == Color.BLACK ? fullmoveNumber + 1 : fullmoveNumber,
                chess960);
    }

    /**
     * The same board with the other side to move, for asking what that side threatens.
     *
     * @throws MoveException if the side to move is in check
     */
    public Position passed() {
        if (isCheck()) {
            throw MoveException.illegal(this, "passing");
        }
        return new Position(
                board, turn.opposite(), castlingRooks, Squares.NONE, halfmoveClock, fullmoveNumber, chess960);
    }

    /** The position with the colours swapped and the board turned top to bottom. */
    public Position mirrored() {
        int passed = enPassantSquare == Squares.NONE ? Squares.NONE : enPassantSquare ^ 56;
        return new Position(
                board.mirrored(),
                turn.opposite(),
                Long.reverseBytes(castlingRooks),
                passed,
                halfmoveClock,
                fullmoveNumber,
                chess960);
    }

    private Board boardAfter(Move move, Role role) {
        if (isCastling(move)) {
            return Castling.play(board, turn, move.from(), move.to());
        }
        long cleared = Squares.bit(move.from());
        if (isEnPassant(move)) {
            cleared |= Squares.bit(move.to() - Squares.forward(turn));
        }
        return board.with(cleared, move.to(), turn, Objects.requireNonNullElse(move.promotion(), role));
    }

    /** Whether a legal move takes a man, en passant included. */
    public boolean isCapture(Move move) {
        return Squares.contains(board.of(turn.opposite()), move.to()) || isEnPassant(move);
    }

    public boolean isEnPassant(Move move) {
        return move.to() == enPassantSquare && Squares.contains(board.pawns(), move.from());
    }

    public boolean isCastling(Move move) {
        return move.from() == board.king(turn) && Squares.contains(castlingRooks & board.of(turn), move.to());
    }

    public boolean isCheck() {
        return checkers != 0;
    }

    public boolean isCheckmate() {
        return isCheck() && !new LegalMoves(this).any();
    }

    public boolean isStalemate() {
        return !isCheck() && !new LegalMoves(this).any();
    }

    /** Whether neither side can ever mate: beside the kings there is one knight at most, or only bishops of one shade. */
    public boolean isInsufficientMaterial() {
        long men = board.occupied() & ~board.kings();
        if (men == board.bishops()) {
            return (men & Squares.LIGHT) == 0 || (men & ~Squares.LIGHT) == 0;
        }
        return men == board.knights() && Long.bitCount(men) == 1;
    }

    /** Plies since the last capture or pawn move. */
    public int halfmoveClock() {
        return halfmoveClock;
    }

    public int fullmoveNumber() {
        return fullmoveNumber;
    }

    /** A Zobrist hash of what counts for repetition, so not of the move counters. It is the same in every run. */
    public long hash() {
        return Zobrist.hash(this);
    }

    public boolean isChess960() {
        return chess960;
    }

    Board board() {
        return board;
    }

    private Color colorAt(int square) {
        return Squares.contains(board.white(), square) ? Color.WHITE : Color.BLACK;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && board.equals(that.board)
                && turn == that.turn
                && castlingRooks == that.castlingRooks
                && enPassantSquare == that.enPassantSquare
                && halfmoveClock == that.halfmoveClock
                && fullmoveNumber == that.fullmoveNumber
                && (chess960 == that.chess960 || castlingRooks == 0);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash());
    }

    @Override
    public String toString() {
        return Fen.write(this);
    }
}
