package org.kibitz.cli.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.kibitz.cli.Console;
import org.kibitz.engine.Engines;
import org.kibitz.engine.Search;
import org.kibitz.events.Update;
import org.kibitz.training.Table;

/** The measurements. Each kind of instance is started afresh and warmed up on other games than it is timed on. */
final class Benchmark {
    private static final String QUICK = "Quick, cache off";
    private static final String CACHED = "Quick, cache on";
    private static final String NO_ENGINE = "No engine";
    private static final String SOAK_END = "Soak, last tenth";
    private static final int LIVE_GAMES = 500;

    /** Without an engine the same moves would be over in a moment. */
    private static final int NO_ENGINE_FACTOR = 6;

    private static final int SOAK_SAMPLES = 10;

    private final Deck deck;
    private final Path engine;
    private final int warmUp;
    private final Report report;
    private final List<Deck.Game> timed;
    private List<SearchPlan> plans = List.of();
    private final int cores = Runtime.getRuntime().availableProcessors();

    Benchmark(Deck deck, Path engine, int moves, int warmUp, Report report) throws IOException {
        this.deck = deck;
        this.engine = engine;
        this.warmUp = warmUp;
        this.report = report;
        timed = deck.deal(moves);
        try (BareEngines one = new BareEngines(engine, 1)) {
            report.note(one.name() + "; " + Machine.describe(cores) + ".");
        }
    }

    /** Gives the capacity of the quick tier, in moves a second. */
    double quick() throws IOException, InterruptedException {
        double bareSeconds = bareSeconds(half(0));
        Rig.Speed speed;
        try (Rig rig = warmRig(engine.toString(), "kibitz.eval.cache-size=0")) {
            report.note("Ready " + Table.number(rig.instance.startUp().toMillis() / 1e3, 1)
                    + " s after the start. Timed on " + Table.number(Deck.plies(timed), 0) + " moves of " + timed.size()
                    + " games.");
            Console.say("Timing the quick tier...");
            speed = rig.backfill(timed);
        }
        double bareRate = Deck.plies(timed) / (bareSeconds + bareSeconds(half(1)));
        report.yardstick("Bare engine", bareRate);
        report.speed(QUICK, speed.rate(), "the bare engine", bareRate);
        report.costs(QUICK, speed.costs());
        return speed.rate();
    }

    void cached(PythonScript script, double capacity, Duration liveTime) throws IOException, InterruptedException {
        boolean scripted = script.canRun();
        double scriptSeconds = scripted ? script.seconds(engine, cores, half(0)) : 0;
        double rate;
        try (Rig rig = warmRig(engine.toString())) {
            Console.say("Timing the quick tier with its cache...");
            rate = rig.backfill(timed).rate();
            live(rig, capacity, liveTime);
            noteRepeats(rig);
        }
        if (scripted) {
            double scriptRate = Deck.plies(timed) / (scriptSeconds + script.seconds(engine, cores, half(1)));
            report.yardstick("python-chess script", scriptRate);
            report.speed(CACHED, rate, "the script", scriptRate);
        } else {
            report.note("The script was not run: it needs a Python with python-chess. See --python.");
            report.speed(CACHED, rate, "quick, cache off", capacity);
        }
    }

    void withoutEngine(double capacity) throws IOException, InterruptedException {
        try (Rig rig = warmRig(Engines.NONE)) {
            Console.say("Timing the services with no engine...");
            Rig.Speed speed = rig.backfill(rig.deck.deal(NO_ENGINE_FACTOR * Deck.plies(timed)));
            report.speed(NO_ENGINE, speed.rate(), "quick, cache off", capacity);
            report.costs(NO_ENGINE, speed.costs());
        }
    }

    void memory(int games, double rate, Duration soak) throws IOException, InterruptedException {
        Console.say("Playing " + games + " live games for " + soak.toSeconds() + " s...");
        Duration step = soak.dividedBy(SOAK_SAMPLES);
        try (Rig rig = new Rig(deck.from(0), engine.toString());
                LiveGames live = new LiveGames(rig.instance, rig.deck, Math.max(1, games / 10))) {
            long moves = live.play(rate, step.dividedBy(3)).answered();
            sample(rig, Math.max(1, games / 10) + " games", moves);
            live.growTo(games);
            sample(rig, games + " games", moves);
            for (int i = 1; i <= SOAK_SAMPLES; i++) {
                Costs before = rig.costs();
                Latency played = live.play(rate, step);
                moves += played.answered();
                if (i == SOAK_SAMPLES) {
                    report.costs(SOAK_END, rig.costs().perMove(before, Math.max(1, played.sent())));
                    report.latency(SOAK_END, played);
                }
                sample(rig, "after " + step.multipliedBy(i).toSeconds() + " s", moves);
            }
            noteRepeats(rig);
        }
    }

    /**
     * A yardstick does half its work before the services start and half after they have stopped. It has the machine to
     * itself, and a drift in the machine's speed falls on both alike.
     */
    private List<SearchPlan> half(int which) {
        if (plans.isEmpty()) {
            Console.say("Listing the searches for the yardsticks...");
            plans = SearchPlan.of(timed, engine);
        }
        return which == 0 ? plans.subList(0, plans.size() / 2) : plans.subList(plans.size() / 2, plans.size());
    }

    private double bareSeconds(List<SearchPlan> games) {
        Console.say("Timing the bare engine...");
        List<Search> searches = games.stream()
                .flatMap(game -> game.searches().stream())
                .map(SearchPlan.Step::search)
                .toList();
        try (BareEngines bare = new BareEngines(engine, cores)) {
            return bare.search(searches).toNanos() / 1e9;
        }
    }

    private void live(Rig rig, double capacity, Duration length) throws IOException, InterruptedException {
        Console.say("Timing live moves...");
        try (LiveGames live =
                new LiveGames(rig.instance, rig.deck, (int) Math.min(LIVE_GAMES, 10 * length.toSeconds() + 10))) {
            // Single moves take other paths through the code than whole games, and those must be compiled too.
            live.play(2 * capacity, length);
            live.play(2.5 * capacity, length.multipliedBy(2));
            live.play(capacity / 2, length.dividedBy(2));
            Costs before = rig.costs();
            Latency half = live.play(capacity / 2, length);
            report.costs("Live, half capacity", rig.costs().perMove(before, half.sent()));
            report.latency("Half capacity", half);
            report.latency("Three times capacity", live.play(3 * capacity, length));
            live.play(capacity / 2, length.dividedBy(6));
            // Several times what the engines can do in the time, pushed as the clock starts.
            List<Update> archive = rig.deck.deal((int) (5 * capacity * length.toSeconds())).stream()
                    .map(Deck.Game::whole)
                    .toList();
            FutureTask<Void> pushing = new FutureTask<>(() -> {
                rig.instance.pushGames(archive);
                return null;
            });
            new Thread(pushing, "bench-archive").start();
            double backfilled = backfilled(rig);
            report.latency("Half capacity, with backfill", live.play(capacity / 2, length));
            report.yardstick("Backfill beside live moves", (backfilled(rig) - backfilled) / length.toSeconds());
            pushing.get();
        } catch (ExecutionException e) {
            throw new IOException("The backfill was refused: " + e.getMessage(), e);
        }
    }

    private static double backfilled(Rig rig) throws IOException, InterruptedException {
        return rig.instance.metric("kibitz_eval_moves_total", "lane").getOrDefault("backfill", 0.0);
    }

    private void noteRepeats(Rig rig) {
        if (rig.deck.hasRepeated()) {
            report.note("The file is short, so games were played twice. That flatters the cache.");
        }
    }

    private void sample(Rig rig, String name, long moves) throws IOException, InterruptedException {
        long resident = rig.instance.residentBytes();
        Console.say(name + ": " + resident / 1_000_000 + " MB");
        report.memory(
                name,
                moves,
                resident,
                rig.instance.metric("jvm_memory_used_bytes", "area").getOrDefault("heap", Double.NaN));
    }

    private Rig warmRig(String program, String... settings) throws IOException, InterruptedException {
        Console.say("Starting the services and warming them up...");
        Rig rig = new Rig(deck.from(timed.size()), program, settings);
        try {
            if (program.equals(Engines.NONE)) {
                rig.warmUpWithBackfill(warmUp);
            } else {
                rig.warmUp(warmUp);
            }
            return rig;
        } catch (IOException | InterruptedException | RuntimeException e) {
            rig.close();
            throw e;
        }
    }
}
