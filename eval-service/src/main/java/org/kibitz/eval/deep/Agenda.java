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
final class Agenda {
    static final int MAX_GAMES = 5000;
    static final int MAX_REQUESTS = 8;

    /** Ranks, of which the lowest goes first. A pin is worth a step and a half, so pinned games do not starve the rest. */
    private static final int PER_STEP = 4;

    private static final int UNPINNED = 6;
    private static final int REQUEST = -1;

    private final Budgets budgets;
    private final int workers;
    private final InstantSource clock;
    private final Pins pins = new Pins();

    /** The longest silent first. */
    private final Map<String, Watch> games = new LinkedHashMap<>();

    private final Deque<Task.Request> requests = new ArrayDeque<>();
    private final List<Task> running = new ArrayList<>();
    private boolean closed;

    Agenda(Budgets budgets, int workers, InstantSource clock) {
        this.budgets = budgets;
        this.workers = workers;
        this.clock = clock;
    }

    synchronized void accept(GameEvent event) {
        if (event.mode() != Mode.LIVE) {
            return;
        }
        Watch known = games.remove(event.gameId());
        Watch game = known == null ? new Watch(event.gameId()) : known;
        games.put(game.gameId, game);
        if (games.size() > MAX_GAMES) {
            games.remove(games.keySet().iterator().next());
        }
        game.accept(event, clock.instant());
        offer(game);
    }

    synchronized void pin(Pin pin) {
        pins.add(pin);
        Watch game = games.get(pin.gameId());
        if (game != null) {
            offer(game);
        }
    }

    /** False if too many wait already. */
    synchronized boolean request(Task.Request request) {
        requests.removeIf(each -> !each.isWanted());
        if (closed || requests.size() >= MAX_REQUESTS) {
            return false;
        }
        requests.add(request);
        makeWayFor(REQUEST, clock.instant());
        return true;
    }

    /** The most urgent task, or null if there is none. It must be handed back with {@link #end}. */
    synchronized @Nullable Task poll() {
        Task task = requests.isEmpty() ? nextStep() : requests.remove();
        if (task != null) {
            running.add(task);
        }
        return task;
    }

    /** Waits for a task. Null means that the agenda is closed. */
    synchronized @Nullable Task take() throws InterruptedException {
        while (!closed) {
            Task task = poll();
            if (task != null) {
                return task;
            }
            wait();
        }
        return null;
    }

    /** Keeps a step's result. False if the step was dropped, and then the result must not be published. */
    synchronized boolean keep(Step step, @Nullable Deep before, Deep after) {
        if (!step.isWanted()) {
            return false;
        }
        step.spot.before = before;
        step.spot.after = after;
        step.spot.steps++;
        step.spot.settled = after.nodes() == 0;
        return true;
    }

    synchronized void giveUp(Step step) {
        step.spot.settled = true;
    }

    synchronized void end(Task task) {
        running.remove(task);
        if (task instanceof Step step) {
            step.spot.running = null;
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
    private @Nullable Step nextStep() {
        Instant now = clock.instant();
        Step best = null;
        int bestRank = Integer.MAX_VALUE;
        for (Watch game : games.values()) {
            for (Spot spot : game.spots) {
                long nodes = nodesDue(game, spot, now);
                if (nodes > 0 && rank(game, spot, now) <= bestRank) {
                    best = new Step(game, spot, nodes);
                    bestRank = rank(game, spot, now);
                }
            }
        }
        if (best != null) {
            best.spot.running = best;
        }
        return best;
    }

    /** 0 if the spot has earned no further step. */
    private long nodesDue(Watch game, Spot spot, Instant now) {
        boolean pinned = pins.holds(game.gameId, now);
        boolean over = (game.finished && spot.steps > 0)
                || game.movedAt.plus(budgets.maxAge()).isBefore(now);
        return spot.running != null || spot.settled || (over && !pinned)
                ? 0
                : budgets.after(spot.after == null ? 0 : spot.after.nodes(), pinned, spot.leastNodes);
    }

    private int rank(Watch game, Spot spot, Instant now) {
        return PER_STEP * spot.steps + (pins.holds(game.gameId, now) ? 0 : UNPINNED) + (spot.awaitsVerdict() ? 0 : 1);
    }

    private void offer(Watch game) {
        Instant now = clock.instant();
        game.spots.stream()
                .filter(spot -> nodesDue(game, spot, now) > 0)
                .mapToInt(spot -> rank(game, spot, now))
                .min()
                .ifPresent(rank -> makeWayFor(rank, now));
    }

    /** If no worker is free, drops the least urgent step, which is taken up again later. First steps are too short for that. */
    private void makeWayFor(int rank, Instant now) {
        if (running.stream().filter(Task::isWanted).count() >= workers) {
            running.stream()
                    .filter(Step.class::isInstance)
                    .map(Step.class::cast)
                    .filter(step -> step.spot.steps > 0 && rank(step.game, step.spot, now) > rank)
                    .max(Comparator.comparingInt(step -> rank(step.game, step.spot, now)))
                    .ifPresent(Step::drop);
        }
        notifyAll();
    }
}
