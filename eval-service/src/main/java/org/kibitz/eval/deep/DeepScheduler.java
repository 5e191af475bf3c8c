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
import org.kibitz.events.Pin;

/**
 * Decides what the deep engines do next, and what they must drop. Each move gets a bounded number of steps, so the work ends once moves stop. Thread-safe.
 */
final class DeepScheduler {
    static final int MAX_GAMES = 5000;
    static final int MAX_REQUESTS = 8;

    /** The lowest rank goes first. A pin puts a game only a step and a half ahead, so that it cannot starve the rest. */
    private static final int PER_STEP = 4;

    private static final int UNPINNED = 6;
    private static final int REQUEST = -1;

    private final NodeBudgets budgets;
    private final int workers;
    private final InstantSource clock;
    private final Pins pins = new Pins();

    /** Ordered by last event, oldest first. */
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
        preemptFor(REQUEST, clock.instant());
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
            step.game.dropFinished();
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

    /** Among equal ranks the latest move goes first, as it is the likeliest to be still on the board when the step ends. */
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

    /** The nodes of the move's next step; 0 if it gets none. */
    private long nodesDue(LiveGame game, MoveAnalysis analysis, Instant now) {
        boolean pinned = pins.holds(game.gameId, now);
        boolean over = (game.finished && analysis.steps > 0)
                || game.movedAt.plus(budgets.maxAge()).isBefore(now);
        return analysis.running != null || analysis.settled || (over && !pinned)
                ? 0
                : budgets.after(analysis.after == null ? 0 : analysis.after.nodes(), pinned, analysis.minNodes);
    }

    private int rank(LiveGame game, MoveAnalysis analysis, Instant now) {
        return PER_STEP * analysis.steps
                + (pins.holds(game.gameId, now) ? 0 : UNPINNED)
                + (analysis.isUncheckedMistake() ? 0 : 1);
    }

    private void offer(LiveGame game) {
        Instant now = clock.instant();
        game.analyses.stream()
                .filter(analysis -> nodesDue(game, analysis, now) > 0)
                .mapToInt(analysis -> rank(game, analysis, now))
                .min()
                .ifPresent(rank -> preemptFor(rank, now));
    }

    /** If no worker is free, drops the least urgent step, which is taken up again later. A first step is short, and is never dropped for this. */
    private void preemptFor(int rank, Instant now) {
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
