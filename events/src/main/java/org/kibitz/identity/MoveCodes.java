package org.kibitz.identity;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.kibitz.chess.Move;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.events.UpdateMove;

/** Writes moves as text that is short and quick to compare: one character for each of a move's two squares. */
public final class MoveCodes {
    public static final int CHARS_A_PLY = 2;

    private static final int UCI_LENGTH = 4;

    private MoveCodes() {}

    public static String of(String uci) {
        return "" + square(uci, 0) + square(uci, 2);
    }

    /**
     * The moves up to the first that cannot be read.
     *
     * @param before the position before the first move, which is needed only to read SAN
     */
    public static String of(List<UpdateMove> moves, Supplier<Position> before) {
        StringBuilder codes = new StringBuilder();
        if (moves.stream().allMatch(move -> move.uci() != null && move.uci().length() >= UCI_LENGTH)) {
            moves.forEach(move -> codes.append(of(Objects.requireNonNull(move.uci()))));
            return codes.toString();
        }
        Position position = before.get();
        for (UpdateMove offered : moves) {
            Move move;
            try {
                move = offered.uci() == null
                        ? San.parse(position, Objects.requireNonNull(offered.san()))
                        : Uci.parse(position, offered.uci());
            } catch (MoveException e) {
                break;
            }
            codes.append(of(Uci.write(position, move)));
            position = position.play(move);
        }
        return codes.toString();
    }

    private static char square(String uci, int at) {
        return (char) ('0' + (((uci.charAt(at) - 'a') & 7) << 3) + ((uci.charAt(at + 1) - '1') & 7));
    }
}
