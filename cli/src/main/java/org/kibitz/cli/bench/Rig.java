package org.kibitz.cli.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.events.Update;
import org.kibitz.messaging.LiveTraffic;

/** An instance, a subscriber and the games that are left to play on it. */
final class Rig implements AutoCloseable {
    private static final int FLOOD_MOVES = 10_000;

    /** More plies in one update would be history, which waits for the engines. */
    private static final int FLOOD_STEP = 4;

    private static final int WARM_BACKFILL_SHARE = 40;
    private static final int WARM_LIVE_MOVES = 1_500;

    final Instance instance;
    final Topics topics;
    final Deck deck;

    /** Moves a second, and what each cost. */
    record Speed(double rate, Costs costs) {}

    Rig(Deck deck, String engine, String... settings) throws IOException {
        this.deck = deck;
        instance = new Instance(engine, settings);
        topics = new Topics(instance);
    }

    /**
     * Gives the JIT compiler its work. The games go in as live ones, far faster than the engines can follow, so most fall
     * to the classifier and the rest of the pipeline runs at full speed.
     */
    void warmUp(int moves) throws IOException, InterruptedException {
        if (moves == 0) {
            return;
        }
        backfill(deck.deal(moves / WARM_BACKFILL_SHARE));
        try (LiveGames live = new LiveGames(instance, deck, 20)) {
            live.play(500, Duration.ofMillis(2L * Math.min(WARM_LIVE_MOVES, moves)));
            live.finish();
        }
        for (int left = moves; left > 0; left -= FLOOD_MOVES) {
            List<Deck.Game> games = deck.deal(Math.min(left, FLOOD_MOVES));
            topics.skipToEnd();
            instance.pushGames(games.stream().flatMap(Rig::inSteps).toList());
            topics.await(Deck.plies(games), games.size());
        }
        // The services go gently with backfill for a while after a live move.
        long quietAt = System.nanoTime() + LiveTraffic.LINGER.toNanos();
        backfill(deck.deal(moves / WARM_BACKFILL_SHARE));
        TimeUnit.NANOSECONDS.sleep(quietAt - System.nanoTime());
    }

    private static Stream<Update> inSteps(Deck.Game game) {
        Stream<Update> moves = IntStream.iterate(0, from -> from < game.plies(), from -> from + FLOOD_STEP)
                .mapToObj(from -> game.part(from, Math.min(game.plies(), from + FLOOD_STEP), false));
        return Stream.concat(moves, Stream.of(game.part(game.plies(), game.plies(), true)));
    }

    /** With no engine to wait for, finished games do the same. */
    void warmUpWithBackfill(int moves) throws IOException, InterruptedException {
        for (int left = moves; left > 0; left -= FLOOD_MOVES) {
            backfill(deck.deal(Math.min(left, FLOOD_MOVES)));
        }
    }

    /** Times finished games from the first push until the last whole record has been read. */
    Speed backfill(List<Deck.Game> games) throws IOException, InterruptedException {
        int moves = Deck.plies(games);
        topics.skipToEnd();
        Costs before = costs();
        long start = System.nanoTime();
        instance.pushGames(games.stream().map(Deck.Game::whole).toList());
        topics.await(moves, games.size());
        double rate = moves * 1e9 / (System.nanoTime() - start);
        return new Speed(rate, costs().perMove(before, Math.max(1, moves)));
    }

    Costs costs() throws IOException, InterruptedException {
        return Costs.soFar(instance, topics);
    }

    @Override
    public void close() throws IOException {
        try (deck) {
            topics.close();
        } finally {
            instance.close();
        }
    }
}
