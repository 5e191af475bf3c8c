package org.kibitz.ingest.dgt;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.events.RunningClocks;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;
import org.kibitz.ingest.live.Updates;

/** Reads LiveChess Cloud's JSON. Its ids are a game's round and board, so a corrected name keeps its game. */
record LiveChessGames(String source, String id, JsonNode tournament) {
    private static final int STANDARD_ARRAY = 518;
    /** A move, then the seconds left and the seconds spent, either of which can be missing. */
    private static final Pattern MOVE = Pattern.compile("(\\S+)(?: +(\\d{1,7})?(?:\\+(\\d{1,7}))?)?");

    /**
     * @param game missing if the board has no file yet
     * @throws IllegalArgumentException if it cannot be a game
     */
    Update snapshot(int round, int board, String date, JsonNode pairing, JsonNode game) {
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", tournament.path("name").asText(""));
        tags.put("Site", tournament.path("location").asText(""));
        tags.put("Date", date.replace('-', '.'));
        tags.put("Round", round + "." + board);
        tags.put("Board", Integer.toString(board));
        tags.put("GameId", "livechess-" + id + "-" + round + "-" + board);
        tags.put("Input", "DGT");
        tags.put("TimeControl", tournament.path("timecontrol").asText(""));
        player(tags, "White", pairing.path("white"));
        player(tags, "Black", pairing.path("black"));
        int array = game.path("chess960").asInt(STANDARD_ARRAY);
        if (array != STANDARD_ARRAY && array >= 0) {
            tags.put("Variant", "Chess960");
            tags.put("FEN", Fen.write(Position.chess960(array)));
        }
        List<UpdateMove> moves = new ArrayList<>();
        game.path("moves").forEach(move -> moves.add(move(move.asText().strip())));
        Update update = Updates.moves(
                Updates.pairing(source, tags), 0, moves, game.path("moves").isArray());
        LiveChessEnding ending = LiveChessEnding.of(pairing, game);
        return ending == null
                ? update.withRunningClocks(runningClocks(game.path("clock")))
                : update.withEnding(ending.result(), ending.termination());
    }

    /** Seconds left, as read at a time in milliseconds since 1970. */
    private static @Nullable RunningClocks runningClocks(JsonNode clock) {
        Long whiteMs = millis(clock.path("white"));
        Long blackMs = millis(clock.path("black"));
        long at = clock.path("time").asLong();
        return whiteMs == null && blackMs == null
                ? null
                : new RunningClocks(whiteMs, blackMs, at > 0 ? Instant.ofEpochMilli(at) : null);
    }

    private static @Nullable Long millis(JsonNode seconds) {
        return seconds.isInt() && seconds.asInt() >= 0 ? seconds.asInt() * 1000L : null;
    }

    private static void player(Map<String, String> tags, String side, JsonNode player) {
        String last = player.path("lname").asText("").strip();
        String given =
                (player.path("fname").asText("") + " " + player.path("mname").asText("")).strip();
        tags.put(side, last.isEmpty() || given.isEmpty() ? last + given : last + ", " + given);
        tags.put(side + "Title", player.path("title").asText(""));
        tags.put(side + "Federation", player.path("federation").asText(""));
        tags.put(side + "FideId", player.path("fideid").asText(""));
    }

    /** Whether a move is legal is for the feature service to say. */
    private static UpdateMove move(String text) {
        Matcher move = MOVE.matcher(text);
        return move.matches()
                ? new UpdateMove(null, move.group(1), millis(move.group(2)), millis(move.group(3)), null)
                : new UpdateMove(null, text.replaceFirst("(?s)\\s.*", ""), null, null, null);
    }

    private static @Nullable Long millis(@Nullable String seconds) {
        return seconds == null ? null : Long.parseLong(seconds) * 1000;
    }
}
