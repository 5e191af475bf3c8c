package org.kibitz.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonTest {
    private static final Instant NOW = Instant.parse("2024-04-04T18:30:00Z");

    private static Update update(String json) {
        return Json.read(json.getBytes(UTF_8), Update.class);
    }

    @Test
    void aProducersUpdateNeedsOnlyItsIdsAndMoves() {
        Update update = update("""
                {"source":"club","gameId":"b1","moves":[{"uci":"e2e4","clockMs":1000}],"white":{"name":"A"},"new":1}""");
        assertThat(update.fromPly()).isZero();
        assertThat(update.moves()).containsExactly(new UpdateMove("e2e4", null, 1000L, null, null));
        assertThat(update.tags().white().name()).isEqualTo("A");
        assertThat(Json.read(Json.write(update), Update.class)).isEqualTo(update);
        assertThat(update("{\"source\":\"club\",\"gameId\":\"b1\"}").tags()).isEqualTo(GameTags.NONE);
    }

    @Test
    void badUpdatesNameTheirCause() {
        Map.of(
                        "{\"source\":\"s\"}", "gameId is missing",
                        "{\"source\":\"s\",\"gameId\":\"g\",\"moves\":[{}]}", "moves[0]: a move needs uci or san",
                        "{\"source\":\"s\",\"gameId\":\"g\",\"moves\":[null]}", "moves holds a null",
                        "{\"source\":\"s\",\"gameId\":\"g\",\"fromPly\":\"x\"}", "fromPly: expected a number",
                        "{\"source\":\"s\",\"gameId\":\"g\",\"fromPly\":-1}", "fromPly cannot be negative",
                        "null", "there is no value",
                        "e4 e5", "not JSON")
                .forEach((json, cause) -> assertThatThrownBy(() -> update(json))
                        .isInstanceOf(BadJsonException.class)
                        .hasMessageStartingWith(cause));
    }

    @Test
    void aStartHasItsKindAndTagsAtTheTopLevel() {
        GameTags tags = update("{\"source\":\"s\",\"gameId\":\"g\",\"round\":\"3\",\"platform\":\"board\"}")
                .tags();
        Start start = new Start("g", 0, 1, Mode.LIVE, NOW, "s", tags);
        assertThat(new String(Json.write(start), UTF_8))
                .startsWith("{\"kind\":\"start\",\"gameId\":\"g\",\"revision\":0,\"seq\":1,\"mode\":\"live\"")
                .contains("\"receivedAt\":\"2024-04-04T18:30:00Z\"", "\"round\":\"3\"", "\"white\":null");
        assertThat(Json.read(Json.write(start), GameEvent.class)).isEqualTo(start);
    }

    @Test
    void anUnsafeIdIsMadeSafeOnceAndKeptApartFromItsNeighbours() {
        String safe = GameIds.safe("round 1/board 2");
        assertThat(safe).matches("round_1_board_2-[0-9a-f]{16}").isNotEqualTo(GameIds.safe("round 1 board 2"));
        assertThat(GameIds.safe(safe)).isEqualTo(safe);
        assertThat(GameIds.safe(GameIds.safe("..")))
                .isEqualTo(GameIds.safe(".."))
                .doesNotContain(".");
    }
}
