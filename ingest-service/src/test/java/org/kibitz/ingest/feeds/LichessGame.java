package org.kibitz.ingest.feeds;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.events.Json;

/** A game as Lichess exports it, and the lines that its streams would send for it. */
record LichessGame(ObjectNode export) {
    static LichessGame captured() throws IOException {
        return new LichessGame((ObjectNode)
                Json.mapper().readTree(SourceHarness.sample("feeds/lichess-captured/game_json_full.json")));
    }

    static LichessGame made(String id, String moves) {
        ObjectNode json = Json.mapper().createObjectNode();
        return new LichessGame(json.put("id", id)
                .put("variant", "standard")
                .put("status", "resign")
                .put("winner", "white")
                .put("moves", moves));
    }

    String id() {
        return export.path("id").asText();
    }

    List<String> sans() {
        return List.of(export.path("moves").asText().split(" "));
    }

    /** The export before any move. */
    JsonNode begun() {
        return export.deepCopy().put("status", "started").put("moves", "").remove(List.of("winner", "clocks"));
    }

    /** The stream's first or last line, which has neither clock nor winner. */
    String description(String status) {
        ObjectNode line = export.deepCopy().retain("id", "rated", "speed", "perf", "createdAt", "players");
        line.putObject("variant").put("key", export.path("variant").asText());
        line.putObject("status").put("name", status);
        return line + "\n";
    }

    /** The start, then a frame for each ply. Each {@code lm} is wrong, so that a reader that trusts it fails. */
    List<String> frames() {
        Position position = Position.initial();
        List<String> frames = new ArrayList<>(List.of("{\"fen\":\"" + Fen.write(position) + "\"}"));
        long[] seconds = {300, 300};
        for (String san : sans()) {
            int ply = frames.size() - 1;
            position = position.play(San.parse(position, san));
            ObjectNode frame = Json.mapper()
                    .createObjectNode()
                    .put("fen", Fen.write(position))
                    .put("lm", "e1c1");
            if (export.has("clocks")) {
                seconds[ply % 2] = Math.round(export.path("clocks").path(ply).asLong() / 100.0);
                frame.put("wc", seconds[0]).put("bc", seconds[1]);
            }
            frames.add(frame.toString());
        }
        return frames;
    }

    /** The game's stream up to a ply, with keep-alives. */
    String stream(int plies) {
        return description("started") + String.join("\n\n", frames().subList(0, plies + 1)) + "\n{}\n";
    }

    String wholeStream() {
        return stream(sans().size()) + description(export.path("status").asText());
    }

    /** The TV feed, which features the game after one ply and shows it up to another. */
    String tv(int from, int to) {
        List<String> frames = frames();
        return "{\"t\":\"featured\",\"d\":{\"id\":\"" + id() + "\","
                + frames.get(from).substring(1) + "}\n"
                + frames.subList(from + 1, to + 1).stream()
                        .map(frame -> "{\"t\":\"fen\",\"d\":" + frame + "}\n")
                        .collect(Collectors.joining());
    }
}
