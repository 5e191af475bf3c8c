package org.kibitz.training.outcome;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.engine.RootPosition;
import org.kibitz.engine.Search;
import org.kibitz.engine.SearchLimits;
import org.kibitz.engine.SearchPriority;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.Searcher;
import org.kibitz.engine.WinPercent;
import org.kibitz.eval.Evaluated;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.deep.Review;
import org.kibitz.events.BestKnown;
import org.kibitz.events.Eval;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;

/** Evaluates games of one kind as the eval service does, and compares the verdicts and their cost. */
final class BlunderTrial {
    static final int YARDSTICK_NODES = 50_000;
    static final double FAR_OFF = 15;

    /** One position in this many is also searched with the yardstick's nodes. */
    private static final int YARDSTICK_STEP = 50;

    final Agreement quick = new Agreement();
    final Agreement reviewed = new Agreement();

    private final Searcher engines;
    private final Evaluator evaluator;
    private final int sample;
    private final List<Case> cases = new ArrayList<>();
    private long moves;
    private long scored;
    private long farOff;
    private long sound;
    private long yardsticks;
    private Duration probeCpu = Duration.ZERO;
    private Duration deeperCpu = Duration.ZERO;
    private Duration yardstickCpu = Duration.ZERO;

    private record Case(PlyRecord move, @Nullable Judgement reference, int weight) {}

    /**
     * @param engines with a cache, and with no other work
     * @param sample review one in this many of the moves that nobody calls a blunder; 0 for none
     */
    BlunderTrial(Searcher engines, Evaluator evaluator, int sample) {
        this.engines = engines;
        this.evaluator = evaluator;
        this.sample = sample;
    }

    /** The probes, the deeper searches and the yardstick take turns, so that a noisy host slows all alike. */
    void add(Game game) {
        List<PlyRecord> line = game.line().moves();
        Duration start = engineCpu();
        Evaluator.ofProbes(engines).evaluate(line);
        Duration probed = engineCpu();
        List<Evaluated> evaluated = evaluator.evaluate(line);
        Duration searched = engineCpu();
        searchYardsticks(line);
        probeCpu = probeCpu.plus(probed.minus(start));
        deeperCpu = deeperCpu.plus(searched.minus(probed));
        yardstickCpu = yardstickCpu.plus(engineCpu().minus(searched));
        evaluated.forEach(each -> count(game, (PlyRecord) each.event()));
    }

    void review(Review review) {
        List<CompletableFuture<PlyRecord>> results =
                review.review(cases.stream().map(Case::move).toList());
        for (int i = 0; i < cases.size(); i++) {
            BestKnown known = requireNonNull(BestKnown.of(results.get(i).join()));
            reviewed.add(
                    known.judgement(), cases.get(i).reference(), cases.get(i).weight());
        }
    }

    int toReview() {
        return cases.size();
    }

    String moves() {
        return Table.number((double) moves, 0);
    }

    String farOff() {
        return Agreement.share((double) farOff, (double) scored, 1);
    }

    String cpuInProbes() {
        return ratio((double) probeCpu.plus(deeperCpu).toNanos(), (double) probeCpu.toNanos());
    }

    String cpuInYardsticks() {
        return ratio((double) probeCpu.plus(deeperCpu).toNanos() * yardsticks, (double) yardstickCpu.toNanos() * moves);
    }

    private void searchYardsticks(List<PlyRecord> line) {
        List<CompletableFuture<SearchResult>> searches = new ArrayList<>();
        for (PlyRecord move : line) {
            Position position = Fen.parse(move.fen());
            if (++moves % YARDSTICK_STEP == 0 && !position.legalMoves().isEmpty()) {
                searches.add(engines.search(
                        new Search(RootPosition.of(position), new SearchLimits(YARDSTICK_NODES, YARDSTICK_NODES, 1)),
                        SearchPriority.now(SearchPriority.Urgency.BACKFILL)));
            }
        }
        searches.forEach(CompletableFuture::join);
        yardsticks += searches.size();
    }

    private void count(Game game, PlyRecord move) {
        Eval eval = requireNonNull(move.eval());
        Double before = Reference.winPercent(game, move.ply() - 2);
        Double after = Reference.winPercent(game, move.ply() - 1);
        if (after == null) {
            return;
        }
        scored++;
        farOff += Math.abs(eval.winPercent() - after) > FAR_OFF ? 1 : 0;
        if (before == null) {
            return;
        }
        Color mover = move.color() == Side.WHITE ? Color.WHITE : Color.BLACK;
        Judgement reference = WinPercent.judgement(WinPercent.loss(mover, before, after));
        quick.add(eval.judgement(), reference, 1);
        if (reference == Judgement.BLUNDER || eval.judgement() == Judgement.BLUNDER) {
            cases.add(new Case(move, reference, 1));
        } else if (sample > 0 && ++sound % sample == 0) {
            cases.add(new Case(move, reference, sample));
        }
    }

    private static String ratio(double part, double whole) {
        return whole == 0 ? "-" : Table.number(part / whole, 2);
    }

    /** The engines are this program's only child processes. */
    private static Duration engineCpu() {
        return ProcessHandle.current()
                .children()
                .map(child -> child.info().totalCpuDuration().orElse(Duration.ZERO))
                .reduce(Duration.ZERO, Duration::plus);
    }
}
