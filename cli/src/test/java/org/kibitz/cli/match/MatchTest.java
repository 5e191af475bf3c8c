package org.kibitz.cli.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.kibitz.training.timing.Commands.run;

import com.sun.net.httpserver.HttpServer;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.chess.Move;
import org.kibitz.chess.San;
import org.kibitz.events.GameTags;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Update;
import org.kibitz.models.ModelFiles;
import org.kibitz.testing.Needs;
import org.kibitz.timing.plan.Control;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.MadeGames;
import org.kibitz.training.timing.Commands;
import org.kibitz.training.timing.Ending;
import org.kibitz.training.timing.match.Board;
import org.kibitz.training.timing.match.Match;
import org.kibitz.training.timing.match.Searcher;
import org.kibitz.training.timing.match.Searcher.Reply;
import org.kibitz.training.timing.match.Standing;
import org.kibitz.training.timing.match.Strategies;

class MatchTest {
    private static final Control CONTROL = new Control(60_000, 0);

    /** Plays at random, and takes just the time that it is given plus a tenth of a second. */
    private static final class Stumbler implements Searcher {
        private final Random random = new Random(1);

        @Override
        public void newGame() {}

        @Override
        public Reply search(Board board, double thinkMs) {
            List<Move> moves = board.position().legalMoves();
            return new Reply(moves.get(random.nextInt(moves.size())), Math.round(thinkMs) + 100);
        }

        @Override
        public void close() {}
    }

    @Test
    void aSpendthriftLosesOnTimeWithBothColoursAndThePgnKeepsTheClocks() throws Exception {
        List<Board> games = new ArrayList<>();
        Match.Outcome outcome = new Match(CONTROL, 2000, 1, 4, 1)
                .play(
                        new Match.Entrant("slow", new Stumbler(), board -> 25_000),
                        new Match.Entrant("quick", new Stumbler(), board -> 900),
                        board -> {
                            if (board.ending() != null) {
                                games.add(board);
                            }
                        });

        assertThat(outcome.asWhite()).isEqualTo(outcome.asBlack()).isEqualTo(new Standing(0, 0, 2, 2, 0));
        List<List<Move>> openings =
                games.stream().map(game -> game.moves().subList(0, 8)).toList();
        assertThat(openings.get(0)).isEqualTo(openings.get(1)).isNotEqualTo(openings.get(2));
        StringBuilder pgn = new StringBuilder();
        MatchPgn.write(pgn, games.get(0), Instant.EPOCH);
        Game read = MadeGames.game(pgn.toString());
        assertThat(read.pgn().result()).isEqualTo("0-1");
        assertThat(Ending.of(read.pgn())).isEqualTo(Ending.TIMEOUT);
        assertThat(read.line().moves().stream().skip(8).map(PlyRecord::clockMs))
                .containsExactly(34_900L, 59_000L, 9_800L, 58_000L);
    }

    @ParameterizedTest
    @CsvSource({
        "even,1000,1000",
        "even:20,3000,3000",
        "linear,1777,1778",
        "hyatt,4000,4000",
        "plan,200,2000",
        "served,100,4000"
    })
    void eachStrategySetsItsTime(String name, double least, double most) {
        Board board = new Board(CONTROL, GameTags.NONE);
        List.of("e4", "e5", "Nf3", "Nc6").forEach(san -> board.playBook(San.parse(board.position(), san)));

        assertThat(new Strategies(ModelFiles.shipped(), CONTROL, 2000)
                        .named(name)
                        .thinkMs(board))
                .isBetween(least, most);
    }

    @Test
    void aShortMatchProvesLittle() {
        assertThat(new Standing(2, 8, 0, 0, 0).withinChance()).isTrue();
        assertThat(new Standing(2, 0, 0, 0, 0).withinChance()).isTrue();
        assertThat(new Standing(200, 800, 0, 0, 0).elo()).isEqualTo("+70 (+61 to +79)");
        assertThat(new Standing(200, 800, 0, 0, 0).reversed().withinChance()).isFalse();
    }

    @Test
    void stockfishPlaysAGameThatReachesTheServerMoveByMove(@TempDir Path folder) throws Exception {
        Needs.stockfish();
        List<Update> updates = new java.util.concurrent.CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/api/updates", exchange -> {
            updates.add(Json.read(exchange.getRequestBody().readAllBytes(), Update.class));
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        server.start();
        Path pgn = folder.resolve("match.pgn");
        try {
            String push = "--push=http://127.0.0.1:" + server.getAddress().getPort();
            Commands.Ran ran = run(
                    new MatchCommand(),
                    "even:5",
                    "linear",
                    "--games=1",
                    "--most=1",
                    "--time-control=60",
                    "--nodes-per-second=100",
                    "--pgn=" + pgn,
                    push);
            assertThat(MadeGames.figure(ran.out(), "even:5", 4)).isEqualTo(1);
        } finally {
            server.stop(0);
        }
        Update last = updates.get(updates.size() - 1);
        assertThat(last.result()).isEqualTo("0-1");
        assertThat(last.moves())
                .hasSameSizeAs(MadeGames.game(Files.readString(pgn)).pgn().moves());
        assertThat(updates).hasSize(last.moves().size() - 6);
    }

    @ParameterizedTest
    @CsvSource({"quick,--games=2,no strategy quick", "even,--most=0,--most must be", "even,--skill=21,--skill must be"})
    void aBadOptionIsNamed(String strategy, String option, String cause) {
        assertThatThrownBy(() -> run(new MatchCommand(), strategy, "linear", option))
                .hasMessageContaining(cause);
    }
}
