package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;

class FailuresIT {
    private static void assertOneLine(String says, String... args) throws Exception {
        Launched run = Launched.kibitz(args);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err().lines()).singleElement().asString().contains(says);
    }

    @Test
    void aPortInUseIsNamedWithItsOption() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String port = String.valueOf(taken.getLocalPort());
            assertOneLine(
                    port + " is in use. Choose another with --port",
                    "run",
                    "--engine",
                    "none",
                    "--port",
                    port,
                    "--kafka-port",
                    "0");
            assertOneLine(
                    port + " is in use. Choose another with --kafka-port",
                    "run",
                    "--engine",
                    "none",
                    "--port",
                    "0",
                    "--kafka-port",
                    port);
        }
    }

    @Test
    void aBrokerThatDoesNotAnswerIsNamed() throws Exception {
        try (ServerSocket silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            String broker = "127.0.0.1:" + silent.getLocalPort();
            assertOneLine(
                    "Cannot reach Kafka at " + broker, "run", "--engine", "none", "--port", "0", "--kafka", broker);
        }
    }

    @Test
    void aMissingFileOrEngineIsNamed() throws Exception {
        assertOneLine("absent.pgn", "run", "absent.pgn", "--port", "0", "--kafka-port", "0");
        assertOneLine("absent.pgn", "analyse", "absent.pgn");
        assertOneLine("absent-engine", "analyse", "-", "--engine", "absent-engine");
        assertOneLine("no games", "analyse", "-", "--engine", "none");
    }

    @Test
    void wrongUsagePointsToTheHelp() throws Exception {
        assertOneLine("kibitz run --help", "run", "--speed", "fast");
        assertThat(Launched.kibitz("run", "--help").result())
                .contains("--kafka-port", "--data-dir", "--speed", "--engine");
    }
}
