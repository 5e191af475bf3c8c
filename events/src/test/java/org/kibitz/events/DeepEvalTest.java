package org.kibitz.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeepEvalTest {
    private static DeepEval at(long nodes) {
        List<Deep.Line> lines = List.of(new Deep.Line(30, null, "c7c5", List.of("c5", "Nf3")));
        Deep deep = new Deep(18, nodes, 30, null, "c7c5", 52.76, lines, null, 100.0, 0.0, null, false);
        return new DeepEval("g", 0, 2, 1, Mode.LIVE, Instant.EPOCH, "a position", deep);
    }

    @Test
    void itIsAnEventAboutAMoveAndReadsBackTheSame() {
        byte[] json = Json.write(at(1000));
        assertThat(new String(json, UTF_8)).contains("\"kind\":\"move\"");
        assertThat(Json.read(json, DeepEval.class)).isEqualTo(at(1000));
    }

    @Test
    void aDeeperResultIsNoRepeat() {
        assertThat(at(1000).messageId()).isNotEqualTo(at(2000).messageId());
    }

    @Test
    void missingLinesAreNamed() {
        byte[] json = new String(Json.write(at(1000)), UTF_8)
                .replace("lines", "other")
                .getBytes(UTF_8);
        assertThatThrownBy(() -> Json.read(json, DeepEval.class)).hasMessage("deep: lines is missing");
    }
}
