package org.kibitz.dashboard.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.dashboard.shell.Schemas.faults;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.events.Json;

/**
 * Events as the topics held them after a run on the sample games. Brokers hold such events, so when this fails, change
 * the code or the schema and leave the saved event as it is.
 */
class SavedEventsTest {
    @ParameterizedTest
    @CsvSource({
        "update, org.kibitz.events.Update",
        "start, org.kibitz.events.GameEvent",
        "header, org.kibitz.events.GameEvent",
        "ply-record, org.kibitz.events.GameEvent",
        "rewind, org.kibitz.events.GameEvent",
        "finish, org.kibitz.events.GameEvent",
        "game, org.kibitz.dashboard.Game",
        "deep-eval, org.kibitz.events.DeepEval",
        "alert, org.kibitz.events.Alert",
        "player, org.kibitz.events.Profile",
        "review, org.kibitz.events.Review",
        "dead-letter, org.kibitz.events.DeadLetter"
    })
    void aSavedEventStillValidatesAndIsReadWithNothingLost(String name, Class<?> type) throws IOException {
        byte[] saved;
        try (InputStream in = getClass().getResourceAsStream("/saved-events/" + name + ".json")) {
            saved = in.readAllBytes();
        }
        JsonNode then = Json.read(saved, JsonNode.class);
        JsonNode now = Json.read(Json.write(Json.read(saved, type)), JsonNode.class);

        assertThat(faults("closed/" + name, then)).isEmpty();
        assertThat(faults("closed/" + name, now)).isEmpty();
        assertKept(then, now, "");
    }

    /** Fields may have been added since. */
    private static void assertKept(JsonNode then, JsonNode now, String at) {
        JsonNode value = then.at(at);
        if (value.isObject()) {
            value.fieldNames().forEachRemaining(field -> assertKept(then, now, at + "/" + field));
        } else if (value.isArray()) {
            for (int i = 0; i < value.size(); i++) {
                assertKept(then, now, at + "/" + i);
            }
        } else {
            assertThat(now.at(at)).as(at).isEqualTo(value);
        }
    }
}
