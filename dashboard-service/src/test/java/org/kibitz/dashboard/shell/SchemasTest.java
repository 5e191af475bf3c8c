package org.kibitz.dashboard.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.shell.Schemas.faults;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.StageRig;
import org.kibitz.events.Alert;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.Eval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameTags;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;

class SchemasTest {
    private static final Script GAME =
            Script.started("g").moves(1).stuck().rewind(0).finish("1/2-1/2");
    private static final Update UPDATE = new Update(
            "club",
            "g",
            0,
            List.of(
                    new UpdateMove("e2e4", null, 1_000L, 5L, Script.BEGINNING),
                    new UpdateMove(null, "e5", null, null, null)),
            3L,
            true,
            Script.tags("Open"),
            "*",
            "normal",
            Script.BEGINNING);
    private static final Map<String, Object> SAMPLES = Map.of(
            "start", GAME.events().get(0),
            "ply-record", GAME.events().get(1),
            "header", GAME.events().get(2),
            "rewind", GAME.events().get(3),
            "finish", GAME.events().get(4),
            "game-event", GAME.events().get(1),
            "game",
                    Game.after(
                            Game.after(null, GAME.events().get(0)),
                            GAME.events().get(1)),
            "update", UPDATE,
            "dead-letter",
                    new DeadLetter(
                            "feature", "kibitz.updates", 0, 7, null, null, "x", null, null, false, false, "not JSON"));

    private static JsonNode changed(String schema, String pointer, String json) {
        JsonNode sample = Json.read(Json.write(SAMPLES.get(schema)), JsonNode.class);
        JsonPointer at = JsonPointer.compile(pointer);
        ObjectNode holder = (ObjectNode) sample.at(at.head());
        if (json == null) {
            holder.remove(at.last().getMatchingProperty());
        } else {
            holder.set(at.last().getMatchingProperty(), Json.read(json.getBytes(UTF_8), JsonNode.class));
        }
        return sample;
    }

    @Test
    void everyMessageSatisfiesItsSchemaAndHasNoFieldThatItLacks() {
        SAMPLES.forEach((schema, sample) ->
                assertThat(faults("closed/" + schema, sample)).as(schema).isEmpty());
        Update bare = new Update("club", "g", 0, List.of(), null, false, GameTags.NONE, null, null, null);
        assertThat(faults("closed/update", bare)).isEmpty();
    }

    @Test
    void eventsSatisfyTheirSchemaOnEveryTopicAndSoDoesTheGameAfterEach() {
        Game game = null;
        for (GameEvent event : GAME.events()) {
            for (Topic topic : List.of(Topic.MOVES, Topic.EVALS, Topic.TIMINGS, Topic.RATINGS, Topic.RECORDS)) {
                assertThat(faults("closed/game-event", Script.on(topic, event))).isEmpty();
            }
            game = Game.after(game, event);
            assertThat(faults("closed/game", game)).isEmpty();
        }
    }

    @Test
    void whatTheStagePublishesSatisfiesItsSchema() {
        StageRig rig = new StageRig();
        Script game = Script.started("g")
                .move("/clocks/whiteMs", 1_000, "/spentMs", 90_000, "/timing/percentile", 99)
                .move("/clocks", null, "/eval/judgement", "blunder", "/eval/loss", 30)
                .stuck();
        rig.play(game.finish("*"));
        rig.deep(game.deep(100, Eval.Judgement.BLUNDER));

        assertThat(rig.published(Alert.class))
                .hasSize(5)
                .allSatisfy(alert -> assertThat(faults("closed/alert", alert)).isEmpty());
        assertThat(faults("closed/game", rig.newest(Game.class))).isEmpty();
    }

    @Test
    void aResultSignalIsDescribed() {
        PlyRecord signal = Json.read(Json.write(changed("ply-record", "/resultSignal", "true")), PlyRecord.class);
        assertThat(signal.resultSignal()).isTrue();
        assertThat(faults("closed/ply-record", signal)).isEmpty();
    }

    @Test
    void aFieldFromALaterVersionPassesTheServedSchemaOnly() {
        JsonNode later = changed("ply-record", "/eval/later", "1");
        assertThat(faults("served/ply-record", later)).isEmpty();
        assertThat(faults("closed/ply-record", later)).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start       | /source             |
            start       | /receivedAt         | "yesterday"
            header      | /white/rating       | "high"
            rewind      | /ply                | -1
            finish      | /result             | "2-0"
            ply-record  | /ply                | 0
            ply-record  | /eval/winPercent    | 101
            ply-record  | /rating/white/elo   |
            ply-record  | /spentMs            | -5
            game-event  | /kind               | "castle"
            game-event  | /seq                |
            game        | /last/color         | "red"
            update      | /gameId             |
            update      | /moves/0/uci        | null
            dead-letter | /cause              |
            """)
    void aWrongOrMissingValueFails(String schema, String pointer, String json) {
        assertThat(faults("served/" + schema, changed(schema, pointer, json))).isNotEmpty();
    }
}
