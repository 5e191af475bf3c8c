package org.kibitz.ingest.lichess;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.events.Finish;
import org.kibitz.events.Terminations;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;
import org.kibitz.ingest.live.Updates;

/** What Lichess says of a game in an export, or in the first and last line of its stream. */
record GameDescription(JsonNode json) {
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final Set<String> GOING_ON = Set.of("", "created", "started");
    private static final Set<String> DRAWN = Set.of("draw", "stalemate", "insufficientMaterialClaim");
    private static final Set<String> UNPLAYED = Set.of("aborted", "noStart", "unknownFinish");

    String id() {
        return json.path("id").asText("");
    }

    String address() {
        return "https://lichess.org/" + id();
    }

    long createdAt() {
        return json.path("createdAt").asLong();
    }

    /**
     * The game with the tags of Lichess's own PGN, and no moves.
     *
     * @throws IllegalArgumentException naming another variant
     */
    Update pairing(String source) {
        Map<String, String> tags = new LinkedHashMap<>();
        String kind = json.path("perf").asText(json.path("speed").asText(""));
        String tournament =
                json.at("/arenaTour/name").asText(json.at("/swissTour/name").asText(""));
        if (!tournament.isEmpty()) {
            tags.put("Event", tournament);
        } else if (!kind.isEmpty()) {
            tags.put("Event", (json.path("rated").asBoolean() ? "rated " : "casual ") + kind + " game");
        }
        tags.put("Site", address());
        tags.put("Date", createdAt() > 0 ? DATE.format(Instant.ofEpochMilli(createdAt())) : "");
        player(tags, "White", json.at("/players/white"));
        player(tags, "Black", json.at("/players/black"));
        tags.put("TimeControl", timeControl());
        tags.put("Variant", word("variant", "key"));
        String fen = json.path("initialFen").asText("");
        tags.put("FEN", fen.equals("startpos") ? "" : fen);
        return Updates.pairing(source, tags);
    }

    /**
     * An export's moves. Its clocks are rounded to the seconds that the streams and the PGN have, so that a game is the
     * same by every route.
     *
     * @throws IllegalArgumentException if one is illegal
     */
    List<UpdateMove> moves(Position start) {
        List<UpdateMove> moves = new ArrayList<>();
        Position position = start;
        for (String san : json.path("moves").asText("").split(" ", -1)) {
            if (!san.isEmpty()) {
                Move move = San.parse(position, san);
                long centis = json.path("clocks").path(moves.size()).asLong(-1);
                Long clockMs = centis < 0 ? null : (centis + 50) / 100 * 1000;
                moves.add(new UpdateMove(Uci.write(position, move), null, clockMs, null, null));
                position = position.play(move);
            }
        }
        return moves;
    }

    boolean over() {
        return !GOING_ON.contains(status());
    }

    /** Whether it is a correspondence game in play, which would hold one of the few streams for days. */
    boolean lastsDays() {
        return !over() && json.path("speed").asText("").equals("correspondence");
    }

    /** Whether it ended in a way that has no result, unless a winner is named. */
    boolean unplayed() {
        return UNPLAYED.contains(status());
    }

    /** Null while it goes on, or if this is a stream's line, which need not name the winner, and it does not show. */
    @Nullable
    String result(Position last) {
        String winner = json.path("winner").asText("");
        if (!winner.isEmpty()) {
            return winner.equals("white") ? "1-0" : "0-1";
        }
        if (over() && last.isCheckmate()) {
            return last.turn() == Color.WHITE ? "0-1" : "1-0";
        }
        boolean drawnOnTime = exported() && (status().equals("outoftime") || status().equals("timeout"));
        if (unplayed()) {
            return Finish.NO_RESULT;
        }
        return DRAWN.contains(status()) || drawnOnTime ? "1/2-1/2" : null;
    }

    /** For a game that was played out, in the words of Lichess's PGN. */
    String termination() {
        return switch (status()) {
            case "outoftime", "timeout" -> "Time forfeit";
            case "aborted" -> Terminations.ABORTED;
            case "noStart" -> json.has("winner") ? Terminations.FORFEIT : Terminations.UNPLAYED;
            case "unknownFinish" -> json.has("winner") ? "Unknown" : Terminations.ABORTED;
            case "cheat" -> "Rules infraction";
            default -> "Normal";
        };
    }

    private boolean exported() {
        return json.has("moves");
    }

    private String status() {
        return json.has("statusName") ? json.path("statusName").asText("") : word("status", "name");
    }

    /** An export has a plain word where a stream has an object. */
    private String word(String field, String inner) {
        JsonNode value = json.path(field);
        return (value.isObject() ? value.path(inner) : value).asText("");
    }

    private String timeControl() {
        JsonNode clock = json.path("clock");
        if (clock.has("initial")) {
            return clock.path("initial").asInt() + "+" + clock.path("increment").asInt();
        }
        return json.path("speed").asText("").equals("correspondence") ? "-" : "";
    }

    private static void player(Map<String, String> tags, String side, JsonNode player) {
        JsonNode user = player.path("user");
        String nameless = player.has("aiLevel")
                ? "lichess AI level " + player.path("aiLevel").asInt()
                : "Anonymous";
        tags.put(
                side,
                player.isMissingNode()
                        ? ""
                        : user.path("name").asText(user.path("id").asText(nameless)));
        tags.put(side + "Elo", player.path("rating").asText(""));
        tags.put(side + "Title", user.path("title").asText(""));
    }
}
