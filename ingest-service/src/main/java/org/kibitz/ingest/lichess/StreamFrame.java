package org.kibitz.ingest.lichess;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.events.UpdateMove;

/**
 * A position and the clocks, as a stream shows them after a move. The stream's {@code lm} is not read: it has no
 * promotion letter, and has been wrong for castling and for rook moves.
 *
 * @param fen the fields that the stream gives, which can be as few as the placement
 */
record StreamFrame(
        List<String> fen, @Nullable Long whiteMs, @Nullable Long blackMs) {
    private static final int MOVE_NUMBER = 5;

    static StreamFrame of(JsonNode line) {
        List<String> fen = List.of(line.path("fen").asText("").strip().split(" +", -1));
        return new StreamFrame(fen, millis(line.path("wc")), millis(line.path("bc")));
    }

    boolean shows(Position position) {
        String turn = position.turn() == Color.WHITE ? "w" : "b";
        return (fen.size() < 2 || fen.get(1).equals(turn))
                && Fen.write(position).startsWith(fen.get(0) + " ");
    }

    /** As {@link #shows}, but tells a position from its repetition where the move number allows. */
    boolean showsExactly(Position position) {
        return shows(position)
                && (fen.size() <= MOVE_NUMBER
                        || fen.get(MOVE_NUMBER).equals(Integer.toString(position.fullmoveNumber())));
    }

    /** The move that leads here from this position, if one does. */
    @Nullable
    UpdateMove moveFrom(Position before) {
        for (Move move : before.legalMoves()) {
            if (shows(before.play(move))) {
                Long clockMs = before.turn() == Color.WHITE ? whiteMs : blackMs;
                return new UpdateMove(Uci.write(before, move), null, clockMs, null, null);
            }
        }
        return null;
    }

    private static @Nullable Long millis(JsonNode seconds) {
        return seconds.isNumber() && seconds.asInt() >= 0 ? seconds.asInt() * 1000L : null;
    }
}
