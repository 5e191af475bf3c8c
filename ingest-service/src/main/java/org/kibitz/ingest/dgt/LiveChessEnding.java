package org.kibitz.ingest.dgt;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.Results;
import org.kibitz.events.Finish;
import org.kibitz.events.Terminations;

/** How a game on LiveChess Cloud ended. */
record LiveChessEnding(String result, @Nullable String termination) {
    private static final LiveChessEnding NOT_PLAYED = new LiveChessEnding(Finish.NO_RESULT, Terminations.UNPLAYED);

    /** The site has no specification. A forfeit's code names the winner, as the clients that read it agree. */
    private static final Map<String, LiveChessEnding> CODES = Map.of(
            "WHITEWIN", new LiveChessEnding("1-0", null),
            "BLACKWIN", new LiveChessEnding("0-1", null),
            "DRAW", new LiveChessEnding("1/2-1/2", null),
            "WHITEFORFAIT", new LiveChessEnding("1-0", Terminations.FORFEIT),
            "BLACKFORFAIT", new LiveChessEnding("0-1", Terminations.FORFEIT),
            "DOUBLEFORFAIT", new LiveChessEnding("0-0", Terminations.FORFEIT),
            "NOTPLAYED", NOT_PLAYED);

    /** Null while the game goes on. The arbiter's result, in the pairing, outranks the board's. */
    static @Nullable LiveChessEnding of(JsonNode pairing, JsonNode game) {
        LiveChessEnding entered = read(pairing.path("result").asText(""));
        LiveChessEnding board = read(game.path("result").asText(""));
        boolean moved = !game.path("moves").isEmpty();
        if (NOT_PLAYED.equals(board) && (moved || game.path("live").asBoolean())) {
            board = null;
        }
        LiveChessEnding ending = entered != null ? entered : board;
        if (ending == null) {
            return null;
        }
        if (!moved && absent(pairing.path("white")) != absent(pairing.path("black"))) {
            return new LiveChessEnding(ending.result, Terminations.BYE);
        }
        boolean boardSaysWhy = ending.termination == null
                && board != null
                && (board.result.equals(ending.result) || board.equals(NOT_PLAYED));
        return boardSaysWhy ? new LiveChessEnding(ending.result, Objects.requireNonNull(board).termination) : ending;
    }

    /** Whether a result's text is neither an ending nor a way to say that there is none yet. */
    static boolean unknown(String text) {
        return read(text) == null && !text.matches("[-*? ]*");
    }

    private static @Nullable LiveChessEnding read(String text) {
        String result = Results.canonical(text.strip());
        Results.Reason reason = Results.reason(text.strip());
        if (result == null && reason == null) {
            return CODES.get(text);
        }
        return new LiveChessEnding(
                Objects.requireNonNullElse(result, Finish.NO_RESULT), reason == null ? null : reason.termination());
    }

    private static boolean absent(JsonNode player) {
        String name = (player.path("fname").asText("") + player.path("lname").asText("")).strip();
        return name.isEmpty() || Results.reason(name) == Results.Reason.BYE;
    }
}
