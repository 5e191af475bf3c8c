package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@code kibitz run --min-delay} on a watched folder. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MinDelayIT {
    private static final String TOKEN = "operator-0123456789";

    @Test
    void onlyTheOperatorSeesTheGameAndNotItsFolder(@TempDir Path data, @TempDir Path live) throws Exception {
        Files.writeString(live.resolve("games.pgn"), "[White \"Marsh\"]\n[Black \"Holt\"]\n\n1. e4 *\n");
        String[] command = {
            "run",
            "watch:" + live,
            "--min-delay",
            "15m",
            "--engine",
            "none",
            "--port",
            "0",
            "--kafka-port",
            "0",
            "--data-dir",
            data.toString()
        };
        try (Launched server = Launched.application("cli", List.of("kibitz.dashboard.token=" + TOKEN), "", command)) {
            Api api = server.awaitAddress();
            await().atMost(Duration.ofMinutes(2))
                    .untilAsserted(() -> assertThat(api.get("/api/games?source=watch&token=" + TOKEN)
                                    .body())
                            .contains("Marsh", "\"source\":\"watch\"")
                            .doesNotContain(live.toString()));
            assertThat(api.get("/api/games").body()).contains("\"games\":[]");
        }
    }
}
