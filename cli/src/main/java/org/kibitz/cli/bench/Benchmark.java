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

/** The measurements. Each starts a new server, and warms it up on games other than those that are timed. */
final class Benchmark {
    private static final String QUICK = "Quick, cache off";
    private static final String CACHED = "Quick, cache on";
    private static final String NO_ENGINE = "No engine";
    private static final String SOAK_END = "Soak, last tenth";
    private static final int LIVE_GAMES = 500;

    /** Without an engine the same moves would be over in a moment. */
    private static final int NO_ENGINE_FACTOR = 6;

    private static final int SOAK_SAMPLES = 10;

    private final GameSupply supply;
    private final Path engine;
    private final int warmUp;
    private final Report report;
    private final List<GameSupply.Game> timed;
    private List<SearchPlan> plans = List.of();
    private final int cores = Runtime.getRuntime().availableProcessors();

    Benchmark(GameSupply supply, Path engine, int moves, int warmUp, Report report) throws IOException {
        this.supply = supply;
        this.engine = engine;
        this.warmUp = warmUp;
        this.report = report;
        timed = supply.take(moves);
        try (EngineBaseline one = new EngineBaseline(engine, 1)) {
            report.note(one.name() + "; " + Machine.describe(cores) + ".");
        }
    }

    /** Gives the capacity of the quick tier, in moves a second. */
    double quick() throws IOException, InterruptedException {
        double bareSeconds = bareSeconds(half(0));
        BenchSession.Throughput speed;
        try (BenchSession session = warmSession(engine.toString(), "kibitz.eval.cache-size=0")) {
            report.note("Ready " + Table.number(session.server.startUp().toMillis() / 1e3, 1)
                    + " s after the start. Timed on " + Table.number(GameSupply.plies(timed), 0) + " moves of "
                    + timed.size()
                    + " games.");
            Console.say("Timing the quick tier...");
            speed = session.backfill(timed);
        }
        double bareRate = GameSupply.plies(timed) / (bareSeconds + bareSeconds(half(1)));
        report.baseline("Bare engine", bareRate);
        report.speed(QUICK, speed.rate(), "the bare engine", bareRate);
        report.costs(QUICK, speed.costs());
        return speed.rate();
    }

    void cached(PythonBaseline script, double capacity, Duration liveTime) throws IOException, InterruptedException {
        boolean scripted = script.canRun();
        double scriptSeconds = scripted ? script.seconds(engine, cores, half(0)) : 0;
        double rate;
        try (BenchSession session = warmSession(engine.toString())) {
            Console.say("Timing the quick tier with its cache...");
            rate = session.backfill(timed).rate();
            live(session, capacity, liveTime);
            noteRepeats(session);
        }
        if (scripted) {
            double scriptRate = GameSupply.plies(timed) / (scriptSeconds + script.seconds(engine, cores, half(1)));
            report.baseline("python-chess script", scriptRate);
            report.speed(CACHED, rate, "the script", scriptRate);
        } else {
            report.note("The script was not run: it needs a Python with python-chess. See --python.");
            report.speed(CACHED, rate, "quick, cache off", capacity);
        }
    }

    void withoutEngine(double capacity) throws IOException, InterruptedException {
        try (BenchSession session = warmSession(Engines.NONE)) {
            Console.say("Timing the services with no engine...");
            BenchSession.Throughput speed =
                    session.backfill(session.supply.take(NO_ENGINE_FACTOR * GameSupply.plies(timed)));
            report.speed(NO_ENGINE, speed.rate(), "quick, cache off", capacity);
            report.costs(NO_ENGINE, speed.costs());
        }
    }

    void memory(int games, double rate, Duration soak) throws IOException, InterruptedException {
        Console.say("Playing " + games + " live games for " + soak.toSeconds() + " s...");
        Duration step = soak.dividedBy(SOAK_SAMPLES);
        try (BenchSession session = new BenchSession(supply.from(0), engine.toString());
                LiveGames live = new LiveGames(session.server, session.supply, Math.max(1, games / 10))) {
            long moves = live.play(rate, step.dividedBy(3)).answered();
            sample(session, Math.max(1, games / 10) + " games", moves);
            live.growTo(games);
            sample(session, games + " games", moves);
            for (int i = 1; i <= SOAK_SAMPLES; i++) {
                Costs before = session.costs();
                Latency played = live.play(rate, step);
                moves += played.answered();
                if (i == SOAK_SAMPLES) {
                    report.costs(SOAK_END, session.costs().perMove(before, Math.max(1, played.sent())));
                    report.latency(SOAK_END, played);
                }
                sample(session, "after " + step.multipliedBy(i).toSeconds() + " s", moves);
            }
            noteRepeats(session);
        }
    }

    /**
     * A baseline does half its work before the services start and half after they have stopped, so it has the machine
     * to itself, and a drift in the machine's speed affects it and Kibitz equally.
     */
    private List<SearchPlan> half(int which) {
        if (plans.isEmpty()) {
            Console.say("Listing the searches for the baselines...");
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
        try (EngineBaseline bare = new EngineBaseline(engine, cores)) {
            return bare.search(searches).toNanos() / 1e9;
        }
    }

    private void live(BenchSession session, double capacity, Duration length) throws IOException, InterruptedException {
        Console.say("Timing live moves...");
        try (LiveGames live = new LiveGames(
                session.server, session.supply, (int) Math.min(LIVE_GAMES, 10 * length.toSeconds() + 10))) {
            // Single moves take other paths through the code than whole games, and those must be compiled too.
            live.play(2 * capacity, length);
            live.play(2.5 * capacity, length.multipliedBy(2));
            live.play(capacity / 2, length.dividedBy(2));
            Costs before = session.costs();
            Latency half = live.play(capacity / 2, length);
            report.costs("Live, half capacity", session.costs().perMove(before, half.sent()));
            report.latency("Half capacity", half);
            report.latency("Three times capacity", live.play(3 * capacity, length));
            live.play(capacity / 2, length.dividedBy(6));
            // Several times what the engines can do in the time, pushed as the clock starts.
            List<Update> archive = session.supply.take((int) (5 * capacity * length.toSeconds())).stream()
                    .map(GameSupply.Game::whole)
                    .toList();
            FutureTask<Void> pushing = new FutureTask<>(() -> {
                session.server.pushGames(archive);
                return null;
            });
            new Thread(pushing, "bench-archive").start();
            double backfilled = backfilled(session);
            report.latency("Half capacity, with backfill", live.play(capacity / 2, length));
            report.baseline("Backfill beside live moves", (backfilled(session) - backfilled) / length.toSeconds());
            pushing.get();
        } catch (ExecutionException e) {
            throw new IOException("The backfill was refused: " + e.getMessage(), e);
        }
    }

    private static double backfilled(BenchSession session) throws IOException, InterruptedException {
        return session.server.metric("kibitz_eval_moves_total", "lane").getOrDefault("backfill", 0.0);
    }

    private void noteRepeats(BenchSession session) {
        if (session.supply.hasRepeated()) {
            report.note("The file is short, so games were played twice. That flatters the cache.");
        }
    }

    private void sample(BenchSession session, String name, long moves) throws IOException, InterruptedException {
        long resident = session.server.residentBytes();
        Console.say(name + ": " + resident / 1_000_000 + " MB");
        report.memory(
                name,
                moves,
                resident,
                session.server.metric("jvm_memory_used_bytes", "area").getOrDefault("heap", Double.NaN));
    }

    private BenchSession warmSession(String program, String... settings) throws IOException, InterruptedException {
        Console.say("Starting the services and warming them up...");
        BenchSession session = new BenchSession(supply.from(timed.size()), program, settings);
        try {
            if (program.equals(Engines.NONE)) {
                session.warmUpWithBackfill(warmUp);
            } else {
                session.warmUp(warmUp);
            }
            return session;
        } catch (IOException | InterruptedException | RuntimeException e) {
            session.close();
            throw e;
        }
    }
}
