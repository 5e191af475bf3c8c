package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The one integration test that runs without {@code -Plong}. It needs nothing but the packaged application. */
class SmokeIT {
    @Test
    void aPushedGamePassesEveryServiceAndThePagesAreServed(@TempDir Path folder) throws Exception {
        String game = Games.blitz("1", "e4 e5 Nf3 Nc6 Bb5 a6", "1-0");
        try (Launched run =
                Launched.kibitz("run", "--engine=none", "--port=0", "--kafka-port=0", "--data-dir=" + folder)) {
            List<JsonNode> expected = Records.analyse(game, "none");
            assertThat(Records.whole(expected)).hasSize(6);
            Api api = run.awaitAddress();

            api.push(game);

            api.awaitRecords(expected);
            assertThat(api.get("/").body()).contains("<title>Kibitz");
        }
    }
}
