package org.kibitz.eval.deep;

import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Deep;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;

/**
 * Decides what the deep engines do next, and what they must drop. Each move earns a bounded number of steps and nothing
 * else earns any, so the work runs out once moves stop. Thread-safe.
 */
final class DeepScheduler {
    static final int MAX_GAMES = 5000;
    static final int MAX_REQUESTS = 8;

    /** Ranks, of which the lowest goes first. A pin is worth a step and a half, so pinned games do not starve the rest. */
    private static final int PER_STEP = 4;

    private static final int UNPINNED = 6;
    private static final int REQUEST = -1;

    private final NodeBudgets budgets;
    private final int workers;
    private final InstantSource clock;
    private final Pins pins = new Pins();

    /** The longest silent first. */
    private final Map<String, LiveGame> games = new LinkedHashMap<>();

    private final Deque<DeepTask.Request> requests = new ArrayDeque<>();
    private final List<DeepTask> running = new ArrayList<>();
    private boolean closed;

    DeepScheduler(NodeBudgets budgets, int workers, InstantSource clock) {
        this.budgets = budgets;
        this.workers = workers;
        this.clock = clock;
    }

    synchronized void accept(GameEvent event) {
        if (event.mode() != Mode.LIVE) {
            return;
        }
        LiveGame known = games.remove(event.gameId());
        LiveGame game = known == null ? new LiveGame(event.gameId()) : known;
        games.put(game.gameId, game);
        if (games.size() > MAX_GAMES) {
            games.remove(games.keySet().iterator().next());
        }
        game.accept(event, clock.instant());
        offer(game);
    }

    synchronized void pin(Pin pin) {
        pins.add(pin);
        LiveGame game = games.get(pin.gameId());
        if (game != null) {
            offer(game);
        }
    }

    /** False if too many wait already. */
    synchronized boolean request(DeepTask.Request request) {
        requests.removeIf(each -> !each.isWanted());
        if (closed || requests.size() >= MAX_REQUESTS) {
            return false;
        }
        requests.add(request);
        makeWayFor(REQUEST, clock.instant());
        return true;
    }

    /** The most urgent task, or null if there is none. It must be handed back with {@link #end}. */
    synchronized @Nullable DeepTask poll() {
        DeepTask task = requests.isEmpty() ? nextStep() : requests.remove();
        if (task != null) {
            running.add(task);
        }
        return task;
    }

    /** Waits for a task. Null means that the scheduler is closed. */
    synchronized @Nullable DeepTask take() throws InterruptedException {
        while (!closed) {
            DeepTask task = poll();
            if (task != null) {
                return task;
            }
            wait();
        }
        return null;
    }

    /** Keeps a step's result. False if the step was dropped, and then the result must not be published. */
    synchronized boolean keep(MoveSearchTask step, @Nullable Deep before, Deep after) {
        if (!step.isWanted()) {
            return false;
        }
        step.analysis.before = before;
        step.analysis.after = after;
        step.analysis.steps++;
        step.analysis.settled = after.nodes() == 0;
        return true;
    }

    synchronized void giveUp(MoveSearchTask step) {
        step.analysis.settled = true;
    }

    synchronized void end(DeepTask task) {
        running.remove(task);
        if (task instanceof MoveSearchTask step) {
            step.analysis.running = null;
            step.game.tidy();
        }
        notifyAll();
    }

    synchronized int games() {
        return games.size();
    }

    synchronized int pins() {
        return pins.count(clock.instant());
    }

    synchronized int running() {
        return running.size();
    }

    synchronized void close() {
        closed = true;
        requests.forEach(request -> request.answer().cancel(false));
        notifyAll();
    }

    /** Of equal ranks, the latest move's: it is the likeliest to be still on the board when the step ends. */
    private @Nullable MoveSearchTask nextStep() {
        Instant now = clock.instant();
        MoveSearchTask best = null;
        int bestRank = Integer.MAX_VALUE;
        for (LiveGame game : games.values()) {
            for (MoveAnalysis analysis : game.analyses) {
                long nodes = nodesDue(game, analysis, now);
                if (nodes > 0 && rank(game, analysis, now) <= bestRank) {
                    best = new MoveSearchTask(game, analysis, nodes);
                    bestRank = rank(game, analysis, now);
                }
            }
        }
        if (best != null) {
            best.analysis.running = best;
        }
        return best;
    }

    /** 0 if the analysis has earned no further step. */
    private long nodesDue(LiveGame game, MoveAnalysis analysis, Instant now) {
        boolean pinned = pins.holds(game.gameId, now);
        boolean over = (game.finished && analysis.steps > 0)
                || game.movedAt.plus(budgets.maxAge()).isBefore(now);
        return analysis.running != null || analysis.settled || (over && !pinned)
                ? 0
                : budgets.after(analysis.after == null ? 0 : analysis.after.nodes(), pinned, analysis.leastNodes);
    }

    private int rank(LiveGame game, MoveAnalysis analysis, Instant now) {
        return PER_STEP * analysis.steps
                + (pins.holds(game.gameId, now) ? 0 : UNPINNED)
                + (analysis.awaitsVerdict() ? 0 : 1);
    }

    private void offer(LiveGame game) {
        Instant now = clock.instant();
        game.analyses.stream()
                .filter(analysis -> nodesDue(game, analysis, now) > 0)
                .mapToInt(analysis -> rank(game, analysis, now))
                .min()
                .ifPresent(rank -> makeWayFor(rank, now));
    }

    /** If no worker is free, drops the least urgent step, which is taken up again later. First steps are too short for that. */
    private void makeWayFor(int rank, Instant now) {
        if (running.stream().filter(DeepTask::isWanted).count() >= workers) {
            running.stream()
                    .filter(MoveSearchTask.class::isInstance)
                    .map(MoveSearchTask.class::cast)
                    .filter(step -> step.analysis.steps > 0 && rank(step.game, step.analysis, now) > rank)
                    .max(Comparator.comparingInt(step -> rank(step.game, step.analysis, now)))
                    .ifPresent(MoveSearchTask::drop);
        }
        notifyAll();
    }
}
