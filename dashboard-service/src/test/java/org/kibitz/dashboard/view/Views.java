package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.Parameters;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameTags;
import org.kibitz.events.Json;
import org.kibitz.events.Player;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;

/** Feeds and reads a view in tests. */
final class Views {
    private Views() {}

    /** A server-sent event. */
    record Sent(String id, JsonNode data) {}

    static void feed(ArchivedView view, Topic topic, List<GameEvent> events) {
        events.forEach(event -> view.accept(topic, Script.on(topic, event), event.receivedAt()));
    }

    static void join(ArchivedView view, Script game) {
        feed(view, Topic.RECORDS, game.events());
    }

    static Game game(ArchivedView view, String id) {
        return Json.read(view.detail(id, Viewer.PUBLIC).json(), Game.class);
    }

    static List<PlyRecord> records(ArchivedView view, String id) {
        JsonNode records =
                Json.read(view.detail(id, Viewer.PUBLIC).json(), JsonNode.class).get("records");
        return List.of(Json.read(Json.write(records), PlyRecord[].class));
    }

    static List<String> ids(GameView.Page page) {
        return page.games().stream().map(shown -> shown.game().gameId()).toList();
    }

    static GameTags white(String id, String name) {
        Player player = new Player(id, name, null, null);
        return new GameTags(player, null, null, null, null, null, null, null, null, null, null, null);
    }

    static Parameters given(String query) {
        return new Parameters(name -> Stream.of(query.split("&"))
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> pair.substring(name.length() + 1))
                .toList());
    }

    static GameQuery query(String limit, String cursor, String status, String mode) {
        return GameQuery.of(given("limit=%s&cursor=%s&status=%s&mode=%s"
                .formatted(limit, cursor, status, mode)
                .replace("=null", "=")));
    }

    static List<Sent> read(Subscription subscription) {
        List<Sent> events = new ArrayList<>();
        Pattern form = Pattern.compile("(?:id: (.+)\n)?event: (\\w+)\ndata: (.+)\n\n");
        for (byte[] frame = subscription.poll(); frame != null; frame = subscription.poll()) {
            for (String event : new String(frame, UTF_8).split("(?<=\n\n)")) {
                Matcher parts = form.matcher(event);
                assertThat(parts.matches()).isTrue();
                JsonNode data = Json.read(parts.group(3).getBytes(UTF_8), JsonNode.class);
                assertThat(data.get("kind").asText()).isEqualTo(parts.group(2));
                events.add(new Sent(parts.group(1), data));
            }
        }
        return events;
    }

    /** Each event as kind, game and seq. */
    static List<String> brief(List<Sent> events) {
        return events.stream()
                .map(Sent::data)
                .map(data -> (data.get("kind").asText() + " "
                                + data.path("gameId").asText("")
                                + data.path("seq").asText())
                        .strip())
                .toList();
    }
}
