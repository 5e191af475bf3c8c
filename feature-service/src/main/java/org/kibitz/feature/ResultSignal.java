package org.kibitz.feature;

import java.util.List;
import java.util.regex.Pattern;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.events.GameTags;
import org.kibitz.events.Platform;
import org.kibitz.events.UpdateMove;

/**
 * A DGT board is told the result by putting the kings in the centre: on light squares if White won, on dark ones if
 * Black did, and on one of each for a draw. The board can take that for a move.
 */
final class ResultSignal {
    private static final Pattern SAN = Pattern.compile("[K♔♚](?:[a-h][1-8])?[-x]?[de][45][+#]?");
    private static final Pattern UCI = Pattern.compile("[a-h][1-8][de][45]");

    private ResultSignal() {}

    static boolean possibleIn(GameTags tags) {
        return (tags.platform() == null || tags.platform() == Platform.BOARD)
                && !Boolean.TRUE.equals(tags.simulatedClocks());
    }

    /** Whether an update's last moves, of which the first is illegal, only put kings in the centre. */
    static boolean explains(List<UpdateMove> rest, Position position) {
        return rest.size() <= 2 && rest.stream().allMatch(move -> centresKing(move, position));
    }

    /** Whether a game's last move put its king where this result would have it. */
    static boolean shows(Ply last, String result) {
        if (!SAN.matcher(last.san()).matches() || last.san().endsWith("#")) {
            return false;
        }
        boolean light = last.uci().endsWith("e4") || last.uci().endsWith("d5");
        return result.equals("1/2-1/2") || result.equals(light ? "1-0" : "0-1");
    }

    private static boolean centresKing(UpdateMove move, Position position) {
        String text =
                String.valueOf(move.uci() == null ? move.san() : move.uci()).strip();
        return UCI.matcher(text).matches()
                ? position.roleAt(Squares.parse(text.substring(0, 2))) == Role.KING
                : SAN.matcher(text).matches();
    }
}
