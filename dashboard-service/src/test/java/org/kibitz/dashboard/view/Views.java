package org.kibitz.dashboard.view;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.Script;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;

/** Feeds and reads a view in tests. */
final class Views {
    private Views() {}

    static void feed(GameView view, Topic topic, List<GameEvent> events) {
        events.forEach(event -> view.accept(topic, Script.on(topic, event)));
    }

    static void join(GameView view, Script game) {
        feed(view, Topic.RECORDS, game.events());
    }

    static Game game(GameView view, String id) {
        return Json.read(view.gameWithRecords(id), Game.class);
    }

    static List<PlyRecord> records(GameView view, String id) {
        JsonNode records = Json.read(view.gameWithRecords(id), JsonNode.class).get("records");
        return List.of(Json.read(Json.write(records), PlyRecord[].class));
    }

    static List<String> ids(GameView.Page page) {
        return page.games().stream().map(Game::gameId).toList();
    }
}
