package org.kibitz.chess.pgn;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;

/** Plays a game's moves until one is refused. */
final class MainLine {
    private static final Pattern KING_TO_CENTRE = Pattern.compile("[K♔♚](?:[a-h][1-8])?[-x]?[de][45][+#]*");
    private static final Pattern BEGUN = Pattern.compile(
            "[KQRBNP♔-♟]?[a-h]?[1-8]?[-x]?[a-h]?|[O0]-?(?:[O0]-)?|\\d+|1-|(?:1/2?|½)(?:-(?:1/?)?)?|0\\.5?-?0?\\.?");
    private static final Pattern ENDS_IN_SQUARE = Pattern.compile(".*[a-h][1-8]");

    private final List<PgnMove> moves = new ArrayList<>();
    private final Commands commands;
    private Position position;
    private @Nullable Refusal refusal;
    private int wordsRefused;
    private boolean onlyKingsRefused = true;

    record Refusal(String text, String cause, long line) {}

    MainLine(Position start, Commands commands) {
        this.position = start;
        this.commands = commands;
    }

    List<PgnMove> moves() {
        return moves;
    }

    int moveNumber() {
        return position.fullmoveNumber();
    }

    boolean stuck() {
        return refusal != null;
    }

    /** The refused move, unless it only shows the kings being put in the centre, as DGT boards signal a result. */
    @Nullable
    Refusal refusal() {
        return onlyKingsRefused && wordsRefused <= 2 ? null : refusal;
    }

    void play(String text, long line) {
        if (refusal == null) {
            try {
                Move move = San.parse(position, text);
                position = position.play(move);
                moves.add(new PgnMove(move, null, null, null));
                return;
            } catch (MoveException e) {
                refusal = new Refusal(text, String.valueOf(e.getMessage()), line);
            }
        }
        wordsRefused = Math.min(wordsRefused + 1, 3);
        onlyKingsRefused &= KING_TO_CENTRE.matcher(text).matches();
    }

    void comment(String text) {
        if (refusal == null && !moves.isEmpty()) {
            int last = moves.size() - 1;
            moves.set(last, commands.apply(moves.get(last), text));
        }
    }

    /** Whether the input's last word may be only the start of a move, number or result. O-O may be that of O-O-O. */
    boolean mayBeUnfinished(String text) {
        if (BEGUN.matcher(text).matches() && !namesItsTarget(text)) {
            return true;
        }
        String typed = text.replace('0', 'O');
        return refusal == null
                && position.legalMoves().stream()
                        .flatMap(move -> Stream.of(San.write(position, move), Uci.write(position, move)))
                        .map(spelling -> spelling.replace("+", "").replace("#", ""))
                        .anyMatch(spelling -> spelling.length() > typed.length() && spelling.startsWith(typed));
    }

    /** A square that a man can move to is not one that a move starts from, so "c4" is then no part of "c4xd5". */
    private boolean namesItsTarget(String text) {
        if (refusal != null || !ENDS_IN_SQUARE.matcher(text).matches()) {
            return false;
        }
        try {
            San.parse(position, text);
            return true;
        } catch (MoveException e) {
            return false;
        }
    }
}
