package org.kibitz.chess;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the legal move that a piece of algebraic notation means. It forgives spelling and never guesses. */
final class SanReader {
    private static final int LONGEST = 24;
    private static final String MARKS = "[+#!?]*(?: ?\\(?e\\.?p\\.?\\)?)?[+#!?]*";
    private static final Pattern CASTLING = Pattern.compile("[O0o]-?[O0o](-?[O0o])?[+#!?]*");
    /** A small b is always the file. Groups: role, origin file, origin rank, separator, target, promotion. */
    private static final Pattern MOVE = Pattern.compile(
            "([PNBRQKpnrqk])?([a-h])?([1-8])?([-xX:])?([a-h][1-8]):?(?:[=/]?\\(?([NBRQKnbrqk])\\)?)?" + MARKS);

    /** Figurines, dashes, the multiplication sign and daggers, with the ASCII that each stands for. */
    private static final String TYPESET = "♔♕♖♗♘♙♚♛♜♝♞♟‐‑–—−×†‡";

    private static final String PLAIN = "KQRBNPKQRBNP-----x+#";

    private SanReader() {}

    static Move read(Position position, String text) {
        if (text.length() > LONGEST || text.equals("0000")) {
            throw MoveException.unreadable(text);
        }
        String plain = plain(text);
        Matcher move = MOVE.matcher(plain);
        if (move.matches()) {
            return only(position, text, candidates(position, move));
        }
        Matcher castling = CASTLING.matcher(plain);
        if (castling.matches()) {
            int king = position.king(position.turn());
            long wing = castling.group(1) == null ? -2L << king : Squares.bit(king) - 1;
            long rooks = position.castlingRooks() & position.pieces(position.turn()) & wing;
            return only(position, text, position.legalMoves(Squares.bit(king), rooks));
        }
        throw MoveException.unreadable(text);
    }

    private static String plain(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            int index = chars[i] < 128 ? -1 : TYPESET.indexOf(chars[i]);
            if (index >= 0) {
                chars[i] = PLAIN.charAt(index);
            }
        }
        return new String(chars);
    }

    private static List<Move> candidates(Position position, Matcher parts) {
        Role role = role(parts.group(1));
        String file = parts.group(2);
        String rank = parts.group(3);
        int to = Squares.parse(parts.group(5));
        boolean wholeOrigin = file != null && rank != null;
        long origins = role == null ? -1L : position.pieces(role);
        if (wholeOrigin) {
            to = Uci.target(position, Squares.parse(file + rank), to);
        } else if (role == null || role == Role.PAWN) {
            boolean straight = file == null && (parts.group(4) == null || "-".equals(parts.group(4)));
            origins = position.pieces(Role.PAWN) & (straight ? Squares.onFile(Squares.file(to)) : -1L);
        }
        origins &= file == null ? -1L : Squares.onFile(file.charAt(0) - 'a');
        origins &= rank == null ? -1L : Squares.onRank(rank.charAt(0) - '1');
        Role promotion = role(parts.group(6));
        List<Move> moves = position.legalMoves(origins, Squares.bit(to));
        moves.removeIf(move ->
                (promotion != null && move.promotion() != promotion) || (!wholeOrigin && position.isCastling(move)));
        return moves;
    }

    private static @Nullable Role role(@Nullable String letter) {
        return letter == null ? null : Role.ofLetter(letter.charAt(0));
    }

    private static Move only(Position position, String text, List<Move> moves) {
        if (moves.isEmpty()) {
            throw MoveException.illegal(position, text);
        }
        if (moves.size() > 1) {
            List<String> names =
                    moves.stream().map(move -> San.withoutCheck(position, move)).toList();
            int last = names.size() - 1;
            throw new MoveException(
                    MoveException.Kind.AMBIGUOUS,
                    text + " is ambiguous (" + String.join(", ", names.subList(0, last)) + " or " + names.get(last)
                            + ")");
        }
        return moves.get(0);
    }
}
