package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.kibitz.testing.Needs;

class BenchIT {
    @Test
    void aShortRunReportsTheRatiosTheLatenciesAndTheCosts() throws Exception {
        String python = System.getenv().getOrDefault("KIBITZ_PYTHON", "python3");
        String report = Launched.kibitz(
                        "bench",
                        "--parts",
                        "cached",
                        "--moves",
                        "150",
                        "--warm-up",
                        "0",
                        "--live-seconds",
                        "1",
                        "--python",
                        python,
                        "--engine",
                        Needs.stockfish().toString())
                .result();
        assertThat(report)
                .containsPattern("Quick, cache off *\\| [\\d,]+ *\\| \\d\\.\\d\\d *\\| the bare engine")
                .containsPattern("Three times capacity *\\| [\\d,]+ *\\| (\\d+) of \\1 ")
                .containsPattern("\\| timing *\\| [1-9]")
                .containsPattern("\\| kibitz.records *\\| [1-9]")
                .containsPattern(System.getenv("KIBITZ_PYTHON") == null ? "cache on" : "cache on .* the script");
    }

    @Test
    void theSoakReportsItsMemoryAndWhatItsLastMovesCost() throws Exception {
        String engine = Needs.stockfish().toString();
        assertThat(Launched.kibitz(
                                "bench",
                                "--parts=memory",
                                "--live-games=20",
                                "--soak-seconds=5",
                                "--soak-rate=20",
                                "--engine",
                                engine)
                        .result())
                .containsPattern("\\| 20 games *\\| \\d+ *\\| [1-9]")
                .containsPattern("Soak, last tenth *\\| 20 *\\| 10 of 10 ")
                .containsPattern("\\| timing *\\| [1-9]");
    }

    @Test
    void gamesThatCannotBeReadTwiceAreRefused() throws Exception {
        String engine = Needs.stockfish().toString();
        try (Launched bench = Launched.kibitz("bench", "/dev/null", "--engine", engine)) {
            assertThat(bench.status()).isNotZero();
            assertThat(bench.err()).contains("/dev/null is a pipe or a device");
        }
    }
}
