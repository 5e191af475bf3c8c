package org.kibitz.training.outcome;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.eval.EngineScale;
import org.kibitz.eval.Evaluated;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.Insights;
import org.kibitz.eval.WinPercent;
import org.kibitz.eval.deep.Analyst;
import org.kibitz.eval.deep.Budgets;
import org.kibitz.eval.deep.Review;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.label.Labels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz score blunders}. */
@Command(
        name = "blunders",
        description = "Compare quick and deep blunders with those from the deep scores in the Lichess files.")
final class ScoreBlunders extends LabelJob {
    static final String FILE = "lichess/evals-test.pgn.zst";

    @Mixin
    ScoreOptions options = new ScoreOptions();

    @Option(names = "--games", paramLabel = "N", description = "Games to judge (default: ${DEFAULT-VALUE}).")
    int games = 50;

    @Option(
            names = "--deep",
            paramLabel = "NODES",
            description = "A deep search's nodes (default: ${DEFAULT-VALUE}, the first step in a live game).")
    long nodes = Budgets.FIRST_STEP;

    @Option(
            names = "--sample",
            paramLabel = "N",
            description =
                    "Of the moves that neither the quick search nor Lichess calls a mistake, search one in N deeply"
                            + " and count it N times (default: ${DEFAULT-VALUE}).")
    int sample = 20;

    private final Agreement quick = new Agreement();
    private final Agreement deep = new Agreement();
    private final Agreement both = new Agreement();
    private long judged;
    private long sound;

    private record Case(
            PlyRecord move,
            @Nullable Judgement quick,
            @Nullable Judgement reference,
            int weight) {}

    @Override
    void check() {
        atLeastOne(games, "--games");
        atLeastOne(sample, "--sample");
        Analyst.checked(nodes, Analyst.MAX_NODES, "--deep");
        options.file(FILE);
    }

    @Override
    void run(Labels labels) throws IOException {
        List<Game> shelf = Games.read(options.file(FILE), games, Reference::isIn, this::progress);
        if (shelf.isEmpty()) {
            throw new IllegalArgumentException(FILE + " has no game with scores.");
        }
        EngineScale scale = EngineScale.of(labels.engineName(), options.models());
        try (Review review = Review.start(labels.program(), scale, Insights.load(options.models()), nodes)) {
            int done = 0;
            for (Game game : shelf) {
                deepen(cases(game, labels.evaluator().scaled(scale)), review);
                if (++done % 10 == 0) {
                    progress("Judged " + done + " of " + shelf.size() + " games.");
                }
            }
        }
        result(Table.number((double) judged, 0) + " moves of " + shelf.size() + " games, with "
                + Table.number(quick.referenceBlunders(), 0) + " blunders by Lichess's scores:\n");
        result(Agreement.table()
                .row(quick.row("quick"))
                .row(deep.row("deep, " + Table.number((double) nodes, 0) + " nodes"))
                .row(both.row("quick, and confirmed by deep")));
    }

    /** Counts the quick judgements, and gives the moves to search deeply. */
    private List<Case> cases(Game game, Evaluator evaluator) {
        List<Case> cases = new ArrayList<>();
        for (Evaluated each : evaluator.evaluate(game.line().moves())) {
            PlyRecord move = (PlyRecord) each.event();
            Double before = Reference.winPercent(game, move.ply() - 2);
            Double after = Reference.winPercent(game, move.ply() - 1);
            if (before == null || after == null) {
                continue;
            }
            Color mover = move.color() == Side.WHITE ? Color.WHITE : Color.BLACK;
            Judgement reference = WinPercent.judgement(WinPercent.loss(mover, before, after));
            Judgement own = requireNonNull(move.eval()).judgement();
            judged++;
            quick.add(own == Judgement.BLUNDER, reference, 1);
            if (isGrave(own) || isGrave(reference)) {
                cases.add(new Case(move, own, reference, 1));
            } else if (++sound % sample == 0) {
                cases.add(new Case(move, own, reference, sample));
            }
        }
        return cases;
    }

    private void deepen(List<Case> cases, Review review) {
        List<CompletableFuture<PlyRecord>> moves =
                review.deepen(cases.stream().map(Case::move).toList());
        for (int i = 0; i < cases.size(); i++) {
            Case each = cases.get(i);
            boolean calls = requireNonNull(moves.get(i).join().deep()).judgement() == Judgement.BLUNDER;
            deep.add(calls, each.reference(), each.weight());
            both.add(calls && each.quick() == Judgement.BLUNDER, each.reference(), each.weight());
        }
    }

    private static boolean isGrave(@Nullable Judgement judgement) {
        return judgement == Judgement.MISTAKE || judgement == Judgement.BLUNDER;
    }
}
