package org.kibitz.cli.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.events.Update;
import org.kibitz.messaging.LiveTraffic;

/** A server under measurement, a consumer of its records, and the games that are left to play on it. */
final class BenchSession implements AutoCloseable {
    private static final int FLOOD_MOVES = 10_000;

    /** More plies in one update would be history, which waits for the engines. */
    private static final int FLOOD_STEP = 4;

    private static final int WARM_BACKFILL_SHARE = 40;
    private static final int WARM_LIVE_MOVES = 1_500;

    final ServerProcess server;
    final TopicProbe topics;
    final GameSupply supply;

    /** Moves a second, and what each cost. */
    record Throughput(double rate, Costs costs) {}

    BenchSession(GameSupply supply, String engine, String... settings) throws IOException {
        this.supply = supply;
        server = new ServerProcess(engine, settings);
        topics = new TopicProbe(server);
    }

    /**
     * Warms up the JIT compiler. The games go in as live ones, far faster than the engines can follow, so most fall
     * to the classifier and the rest of the pipeline runs at full speed.
     */
    void warmUp(int moves) throws IOException, InterruptedException {
        if (moves == 0) {
            return;
        }
        backfill(supply.take(moves / WARM_BACKFILL_SHARE));
        try (LiveGames live = new LiveGames(server, supply, 20)) {
            live.play(500, Duration.ofMillis(2L * Math.min(WARM_LIVE_MOVES, moves)));
            live.finish();
        }
        for (int left = moves; left > 0; left -= FLOOD_MOVES) {
            List<GameSupply.Game> games = supply.take(Math.min(left, FLOOD_MOVES));
            topics.skipToEnd();
            server.pushGames(games.stream().flatMap(BenchSession::inSteps).toList());
            topics.await(GameSupply.plies(games), games.size());
        }
        // The services throttle backfill for a while after a live move.
        long quietAt = System.nanoTime() + LiveTraffic.LINGER.toNanos();
        backfill(supply.take(moves / WARM_BACKFILL_SHARE));
        TimeUnit.NANOSECONDS.sleep(quietAt - System.nanoTime());
    }

    private static Stream<Update> inSteps(GameSupply.Game game) {
        Stream<Update> moves = IntStream.iterate(0, from -> from < game.plies(), from -> from + FLOOD_STEP)
                .mapToObj(from -> game.part(from, Math.min(game.plies(), from + FLOOD_STEP), false));
        return Stream.concat(moves, Stream.of(game.part(game.plies(), game.plies(), true)));
    }

    /** The warm-up without an engine, where finished games already run the pipeline at full speed. */
    void warmUpWithBackfill(int moves) throws IOException, InterruptedException {
        for (int left = moves; left > 0; left -= FLOOD_MOVES) {
            backfill(supply.take(Math.min(left, FLOOD_MOVES)));
        }
    }

    /** Times finished games from the first push until the last whole record has been read. */
    Throughput backfill(List<GameSupply.Game> games) throws IOException, InterruptedException {
        int moves = GameSupply.plies(games);
        topics.skipToEnd();
        Costs before = costs();
        long start = System.nanoTime();
        server.pushGames(games.stream().map(GameSupply.Game::whole).toList());
        topics.await(moves, games.size());
        double rate = moves * 1e9 / (System.nanoTime() - start);
        return new Throughput(rate, costs().perMove(before, Math.max(1, moves)));
    }

    Costs costs() throws IOException, InterruptedException {
        return Costs.soFar(server, topics);
    }

    @Override
    public void close() throws IOException {
        try (supply) {
            topics.close();
        } finally {
            server.close();
        }
    }
}
