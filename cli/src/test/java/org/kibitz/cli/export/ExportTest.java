package org.kibitz.cli.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.kibitz.training.timing.Commands.run;

import com.sun.net.httpserver.HttpServer;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.events.Json;
import org.kibitz.training.timing.Commands;

class ExportTest {
    private static final String GAME = """
            [Site "Chess.com"]
            [White "=SUM(A1)"]
            [Black "Doe, Jo"]
            [WhiteElo "1347"]
            [BlackElo "1142"]
            [TimeControl "180"]
            [Termination "timelord won by resignation"]

            1. e4 {[%clk 0:03:00]} e6 {[%clk 0:03:00]} 2. d4 {[%clk 0:02:58.5]} c6 {[%clk 0:02:59.3]}
            3. c4 {[%clk 0:02:56.5]} Qb6 {[%clk 0:02:58]} 1-0

            """;

    @Test
    void theRowsAreThoseOfThePapersTable(@TempDir Path folder) throws Exception {
        Commands.Ran ran = run(new ExportCommand(), Files.writeString(folder.resolve("a.pgn"), GAME));

        assertThat(ran.status()).isZero();
        assertThat(ran.out().replace(",1,'=SUM(A1),\"Doe, Jo\"", "")).isEqualTo(MoveTable.HEADER + """
                1347,1142,180,1,1,e4,180.0,20,78,0,67.5,1,resignation,0.0,0.0,180.0
                1347,1142,180,1,0,e6,180.0,20,78,0,67.5,1,resignation,0.0,0.0,180.0
                1347,1142,180,2,1,d4,178.5,30,78,0,67.5,1,resignation,1.5,1.5,180.0
                1347,1142,180,2,0,c6,179.3,30,78,0,67.5,1,resignation,0.7,0.7,180.0
                1347,1142,180,3,1,c4,176.5,38,78,0,67.5,1,resignation,2.0,3.5,178.5
                1347,1142,180,3,0,Qb6,178.0,31,78,0,67.5,1,resignation,1.3,2.0,179.3
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-x", "@a", "007", "1e5", "TRUE", "Mar-1", "#N/A", " =1"})
    void aNameThatASpreadsheetWouldConvertIsMarkedAsText(String name) {
        assertThat(MoveTable.name(name)).isEqualTo("'" + name);
        assertThat(MoveTable.name("Mark")).isEqualTo("Mark");
    }

    @Test
    void aBadGameIsNamedAndTheRestIsExported(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("a.pgn"), "[White \"x\"]\n\n1. e4 Ke3 *\n\n" + GAME);

        Commands.Ran ran = run(new ExportCommand(), file);

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.err()).contains("a.pgn:3", "Ke3");
        assertThat(ran.out().lines()).hasSize(8).contains(",,,1,1,e4,,20,78,0,67.5,,,,,,1,x,");
    }

    @Test
    void aChesscomPlayersMonthsAreReadAndAMissingOneIsNamed() throws Exception {
        Map<String, Object> pages = Map.of(
                "/player/ann/games/archives",
                Map.of("archives", List.of("x/games/2024/01", "x/games/2024/02")),
                "/player/ann/games/2024/02",
                Map.of("games", List.of(Map.of("pgn", GAME), Map.of("pgn", GAME, "rules", "crazyhouse"))));
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> {
            Object page = pages.get(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(page == null ? 404 : 200, 0);
            exchange.getResponseBody().write(Json.write(page));
            exchange.close();
        });
        server.start();
        try {
            String url =
                    "--chesscom-url=http://127.0.0.1:" + server.getAddress().getPort();

            Commands.Ran ran = run(new ExportCommand(), url, "chesscom:Ann");

            assertThat(ran.out().lines()).hasSize(7);
            assertThat(ran.status()).isEqualTo(1);
            assertThat(ran.err()).contains("2024/01 is left out");
            assertThat(run(new ExportCommand(), url, "--months=1", "chesscom:ann")
                            .status())
                    .isZero();
            assertThatThrownBy(() -> run(new ExportCommand(), url, "chesscom:bob"))
                    .hasMessage("chesscom:bob: there is no such player");
        } finally {
            server.stop(0);
        }
    }
}
