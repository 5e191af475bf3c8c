package org.kibitz.chess;

/** The castling field of a FEN, in the standard, X-FEN and Shredder spellings. */
final class CastlingField {
    private static final long CORNERS = 0x8100000000000081L;

    private CastlingField() {}

    /** The rooks that may castle. */
    static long parse(String field, Board board) {
        if (field.equals("-")) {
            return 0;
        }
        if (!field.matches("[KQA-Hkqa-h]{1,4}")) {
            throw new FenException(MessageExcerpt.quoted(field) + " is not a list of castling rights");
        }
        long rooks = 0;
        for (int i = 0; i < field.length(); i++) {
            char letter = field.charAt(i);
            Color color = Character.isUpperCase(letter) ? Color.WHITE : Color.BLACK;
            long rook = rook(letter, color, board);
            long kingside = kingside(board, color);
            long wing = Squares.backRank(color) & ((rook & kingside) != 0 ? kingside : ~kingside);
            if ((rooks & wing) != 0) {
                throw new FenException(PositionValidator.name(color) + " has two castling rights on one wing");
            }
            rooks |= rook;
        }
        return rooks;
    }

    /** Whether the field names files, or gives a right to a king or rook off its standard square. */
    static boolean meansChess960(String field, Board board, long rooks) {
        for (Color color : Color.values()) {
            if ((rooks & board.of(color)) != 0 && Squares.file(board.king(color)) != 4) {
                return true;
            }
        }
        return (rooks & ~CORNERS) != 0 || field.chars().anyMatch(c -> "KQkq-".indexOf(c) < 0);
    }

    static String write(Position position) {
        StringBuilder out = new StringBuilder();
        for (Color color : Color.values()) {
            long rooks = position.castlingRooks() & position.pieces(color);
            for (; rooks != 0; rooks ^= Long.highestOneBit(rooks)) {
                int file = Squares.file(Squares.first(Long.highestOneBit(rooks)));
                char letter = (position.isChess960() ? "ABCDEFGH" : "QQQQKKKK").charAt(file);
                out.append(color == Color.WHITE ? letter : Character.toLowerCase(letter));
            }
        }
        return out.isEmpty() ? "-" : out.toString();
    }

    private static long rook(char letter, Color color, Board board) {
        long home = board.of(color) & Squares.backRank(color);
        if ((home & board.kings()) == 0) {
            throw new FenException("castling right " + letter + " needs the king on its back rank");
        }
        long rooks = home & board.rooks();
        char name = Character.toUpperCase(letter);
        long rook = switch (name) {
            case 'K' -> Long.highestOneBit(rooks & kingside(board, color));
            case 'Q' -> Long.lowestOneBit(rooks & ~kingside(board, color));
            default -> rooks & Squares.onFile(name - 'A');
        };
        if (rook == 0) {
            throw new FenException("castling right " + letter + " has no rook");
        }
        if ((home & board.kings() & CORNERS) != 0) {
            throw new FenException("castling right " + letter + " is for a king in the corner, where none starts");
        }
        return rook;
    }

    private static long kingside(Board board, Color color) {
        return -2L << board.king(color);
    }
}
