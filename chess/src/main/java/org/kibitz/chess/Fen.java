package org.kibitz.chess;

import java.util.regex.Pattern;

/** Forsyth-Edwards Notation. What {@link #write} gives is safe to hand to an engine. */
public final class Fen {
    public static final String INITIAL = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern COUNTER = Pattern.compile("[0-9]{1,4}");

    private Fen() {}

    /**
     * Reads a FEN. It is Chess960 if its castling rights name files or belong to men off their standard squares. The
     * fields after the side to move may be missing, and move number 0 is read as 1.
     *
     * @throws FenException if it is malformed or the position is impossible
     */
    public static Position parse(String fen) {
        return parse(fen, false);
    }

    /** As {@link #parse(String)}; with {@code chess960} the position is Chess960 even if it looks standard. */
    public static Position parse(String fen, boolean chess960) {
        if (fen.isBlank()) {
            throw new FenException("it is empty");
        }
        String[] fields = SPACES.split(fen.strip(), 7);
        if (fields.length > 6) {
            throw new FenException("it has more than 6 fields");
        }
        Board board = board(fields[0]);
        Color turn = turn(field(fields, 1, ""));
        int passed = passedSquare(field(fields, 3, "-"));
        PositionValidator.check(board, turn, passed);
        String castling = field(fields, 2, "-");
        long rooks = CastlingField.parse(castling, board);
        return new Position(
                board,
                turn,
                rooks,
                passed,
                counter(field(fields, 4, "0"), "halfmove clock"),
                Math.max(1, counter(field(fields, 5, "1"), "move number")),
                chess960 || CastlingField.meansChess960(castling, board, rooks));
    }

    /** Gives the en passant square only if the capture is legal, and Chess960 castling rights as files (HAha). */
    public static String write(Position position) {
        StringBuilder out = new StringBuilder(90);
        for (int rank = 7; rank >= 0; rank--) {
            writeRank(position, rank, out);
            out.append(rank > 0 ? '/' : ' ');
        }
        int passed = position.enPassantSquare();
        return out.append(position.turn() == Color.WHITE ? "w " : "b ")
                .append(CastlingField.write(position))
                .append(' ')
                .append(passed == Squares.NONE ? "-" : Squares.name(passed))
                .append(' ')
                .append(position.halfmoveClock())
                .append(' ')
                .append(position.fullmoveNumber())
                .toString();
    }

    private static void writeRank(Position position, int rank, StringBuilder out) {
        int empty = 0;
        for (int file = 0; file < 8; file++) {
            Piece piece = position.pieceAt(Squares.of(file, rank));
            if (piece == null) {
                empty++;
                continue;
            }
            if (empty > 0) {
                out.append(empty);
                empty = 0;
            }
            out.append(piece.letter());
        }
        if (empty > 0) {
            out.append(empty);
        }
    }

    private static String field(String[] fields, int index, String ifMissing) {
        return index < fields.length ? fields[index] : ifMissing;
    }

    private static Board board(String field) {
        String[] rows = field.split("/", -1);
        if (rows.length != 8) {
            throw new FenException("the board needs 8 ranks and has " + rows.length);
        }
        Board board = Board.EMPTY;
        for (int rank = 7; rank >= 0; rank--) {
            String row = rows[7 - rank];
            int file = 0;
            for (int i = 0; i < row.length(); i++) {
                char c = row.charAt(i);
                Role role = Role.ofLetter(c);
                if (role != null) {
                    board = board.with(0, Squares.of(file++, rank), c < 'a' ? Color.WHITE : Color.BLACK, role);
                } else if (c >= '1' && c <= '8') {
                    file += c - '0';
                } else {
                    throw new FenException(MessageExcerpt.quoted(Character.toString(row.codePointAt(i))) + " on rank "
                            + (rank + 1) + " is not a piece");
                }
            }
            if (file != 8) {
                throw new FenException("rank " + (rank + 1) + " needs 8 squares and has " + file);
            }
        }
        return board;
    }

    private static Color turn(String field) {
        return switch (field) {
            case "w", "W" -> Color.WHITE;
            case "b", "B" -> Color.BLACK;
            case "" -> throw new FenException("the side to move is missing");
            default -> throw new FenException("the side to move must be w or b, not " + MessageExcerpt.quoted(field));
        };
    }

    private static int passedSquare(String field) {
        if (field.equals("-")) {
            return Squares.NONE;
        }
        if (!field.matches("[a-h][36]")) {
            throw new FenException(MessageExcerpt.quoted(field) + " is not an en passant square");
        }
        return Squares.parse(field);
    }

    private static int counter(String field, String name) {
        if (!COUNTER.matcher(field).matches()) {
            throw new FenException("the " + name + " must be from 0 to " + Position.MAX_COUNTER + ", not "
                    + MessageExcerpt.quoted(field));
        }
        return Integer.parseInt(field);
    }
}
