package org.kibitz.eval.deep;

import java.lang.System.Logger.Level;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.engine.RootPosition;
import org.kibitz.engine.WinPercent;
import org.kibitz.eval.PositionModels;
import org.kibitz.events.Clocks;
import org.kibitz.events.Deep;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Listed;
import org.kibitz.events.PlyRecord;

/** Deep analysis of live games: one thread for each analyst, working through the {@link Agenda}. Thread-safe. */
public final class Refiner implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Refiner.class.getName());

    private final List<DeepAnalyser> analysts;
    private final Agenda agenda;
    private final Verdicts verdicts;
    private final Consumer<DeepEval> results;
    private final AtomicLong finished = new AtomicLong();
    private final AtomicLong dropped = new AtomicLong();

    /**
     * @param searching the engines that have a task, paused or not
     * @param finished the steps that gave a result
     * @param dropped the steps that a move, or more urgent work, cut short
     */
    public record DeepStatus(int engines, int searching, int games, int pins, long finished, long dropped) {}

    private Refiner(List<DeepAnalyser> analysts, PositionModels insights, Budgets budgets, Consumer<DeepEval> results) {
        this.analysts = analysts;
        this.agenda = new Agenda(budgets, analysts.size(), InstantSource.system());
        this.verdicts = new Verdicts(insights);
        this.results = results;
    }

    /** @param results called on the workers' threads */
    public static Refiner start(
            List<DeepAnalyser> analysts, PositionModels insights, Budgets budgets, Consumer<DeepEval> results) {
        Refiner refiner = new Refiner(analysts, insights, budgets, results);
        for (int i = 0; i < analysts.size(); i++) {
            DeepAnalyser analyst = analysts.get(i);
            Thread thread = new Thread(() -> refiner.work(analyst), "kibitz-deep-" + i);
            thread.setDaemon(true);
            thread.start();
        }
        return refiner;
    }

    /** Takes note of an event that has been published, and returns at once. */
    public void accept(GameEvent event) {
        agenda.accept(event);
    }

    public void pin(Pin pin) {
        agenda.pin(pin);
    }

    /**
     * Looks at any position, ahead of the games. Cancel the result to withdraw the request.
     *
     * @throws RejectedExecutionException if too many wait already
     */
    public CompletableFuture<Deep> look(
            Position position, long nodes, @Nullable Listed listed, @Nullable Clocks clocks) {
        Task.Request request = new Task.Request(position, nodes, listed, clocks, new CompletableFuture<>());
        if (!agenda.request(request)) {
            throw new RejectedExecutionException("too many positions are waiting for deep analysis");
        }
        return request.answer();
    }

    /** The engines that have a task. */
    public int busy() {
        return agenda.running();
    }

    public DeepStatus status() {
        return new DeepStatus(
                analysts.size(), agenda.running(), agenda.games(), agenda.pins(), finished.get(), dropped.get());
    }

    @Override
    public void close() {
        agenda.close();
        analysts.forEach(DeepAnalyser::close);
    }

    private void work(DeepAnalyser analyst) {
        try {
            for (Task task = agenda.take(); task != null; task = agenda.take()) {
                if (task instanceof Step step) {
                    refine(step, analyst);
                } else if (task instanceof Task.Request request) {
                    answer(request, analyst);
                }
                agenda.end(task);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void answer(Task.Request request, DeepAnalyser analyst) {
        try {
            Deep deep = analyst.look(
                    RootPosition.of(request.position()), request.nodes(), DeepAnalyser.LINES, request::isWanted);
            if (deep == null) {
                request.answer().cancel(false);
            } else {
                request.answer()
                        .complete(verdicts.with(deep, null, request.position(), request.listed(), request.clocks()));
            }
        } catch (RuntimeException e) {
            request.answer().completeExceptionally(e);
        }
    }

    private void refine(Step step, DeepAnalyser analyst) {
        PlyRecord move = step.spot.move;
        try {
            Deep after = search(RootPosition.after(move), step, analyst);
            Deep before = move.resultSignal() ? null : before(step, after, analyst);
            Deep judged = verdicts.of(before, move, after, root -> search(root, step, analyst));
            if (agenda.keep(step, before, after)) {
                finished.incrementAndGet();
                results.accept(DeepEval.of(move, judged));
            } else {
                dropped.incrementAndGet();
            }
        } catch (CancellationException e) {
            dropped.incrementAndGet();
        } catch (RuntimeException e) {
            agenda.giveUp(step);
            LOG.log(
                    Level.WARNING,
                    "No deep analysis of ply " + move.ply() + " of game " + move.gameId() + ". " + e.getMessage());
        }
    }

    /**
     * A shallower look at the position before the move may clear the move if it is deeper than the quick one, but only
     * one as deep may blame it.
     */
    private static Deep before(Step step, Deep after, DeepAnalyser analyst) {
        Deep known = step.before;
        PlyRecord move = step.spot.move;
        return known != null
                        && (known.nodes() >= step.nodes
                                || (known.nodes() >= step.spot.leastNodes
                                        && WinPercent.judgement(Verdicts.loss(known, move, after)) == null))
                ? known
                : search(RootPosition.before(move), step, analyst);
    }

    /** @throws CancellationException once the step is no longer wanted */
    private static Deep search(RootPosition root, Step step, DeepAnalyser analyst) {
        Deep deep = analyst.look(root, step.nodes, DeepAnalyser.LINES, step::isWanted);
        if (deep == null) {
            throw new CancellationException("The step was dropped.");
        }
        return deep;
    }
}
