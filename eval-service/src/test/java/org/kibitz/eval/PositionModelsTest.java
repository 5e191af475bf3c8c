package org.kibitz.eval;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.SearchResult.Line;
import org.kibitz.engine.Searcher;
import org.kibitz.eval.position.PositionReport;
import org.kibitz.events.Eval;
import org.kibitz.events.Eval.Tier;
import org.kibitz.events.Human;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.Mode;
import org.kibitz.events.Platform;
import org.kibitz.events.PlyRecord;
import org.kibitz.models.ModelFiles;

class PositionModelsTest {
    private static final PositionModels INSIGHTS = PositionModels.load(ModelFiles.shipped());
    private static final Classifier LEVEL = positions -> positions.stream()
            .map(each -> new Classifier.Verdict(new Eval.Classes(1, 2, 5), 0))
            .toList();
    private static final Evaluator NEVER_SEARCHES = evaluator((search, priority) -> {
        throw new AssertionError("The engine was asked about " + search);
    });

    private static Evaluator evaluator(Searcher searcher) {
        return Evaluator.of(searcher, LEVEL).with(INSIGHTS);
    }

    private static List<PositionReport.Candidate> candidates(String fen, Line best, Line second) {
        Position position = Fen.parse(fen);
        PositionEval quick = evaluator((search, priority) -> completedFuture(new SearchResult(7, 0, best, second)))
                .examine(position, null, null)
                .join();
        return PositionReport.of(INSIGHTS, position, quick, null).candidates();
    }

    @Test
    void aModelThatFailsGivesNullAndTheOthersStillAnswer() {
        EvalWriter writer = new EvalWriter(
                new EvalRequests()
                        .of(Moves.of("g", Mode.LIVE, Fen.INITIAL, "e4").get(0)),
                null,
                INSIGHTS);
        assertThat(writer.<Object>predicted(models -> models.positional(null))).isNull();
        assertThat(writer.<Object>predicted(models -> models.positional(Position.initial())))
                .isNotNull();
    }

    @Test
    void threePieceEndingIsExactWithNoEngine() {
        Eval eval = NEVER_SEARCHES.evaluate(Fen.parse("7r/8/8/8/8/1k6/8/K7 b - - 0 1"));
        assertThat(eval.tier()).isEqualTo(Tier.EXACT);
        assertThat(eval.mate()).isEqualTo(-1);
        assertThat(eval.bestMove()).isEqualTo("h8h1");
        assertThat(eval.endgame()).isEqualTo(new Eval.Endgame(-1, "h8h1", "h8h1"));
    }

    @Test
    void givingUpTheOppositionIsABlunderIntoADraw() {
        List<PlyRecord> moves = Moves.of("ending", Mode.BACKFILL, "4k3/8/8/4K3/4P3/8/8/8 w - - 0 1", "Kf4");
        Eval eval = ((PlyRecord) NEVER_SEARCHES.evaluate(moves).get(0).event()).eval();
        assertThat(eval.cp()).isZero();
        assertThat(eval.endgame().mateIn()).isNull();
        assertThat(eval.judgement()).isEqualTo(Eval.Judgement.BLUNDER);
    }

    private static Human human(Evaluator evaluator, String sans, ListedRatings listed) {
        List<PlyRecord> moves = Moves.of(sans);
        PlyRecord last = Moves.with(moves.get(moves.size() - 1), "listed", listed);
        return ((PlyRecord) evaluator.evaluate(List.of(last)).get(0).event()).human();
    }

    @Test
    void theLikeliestMovesAreThoseOfTheListedRatingOfTheSideToMove() {
        String threat = "e4 e5 Bc4 Nc6 Qh5";
        Human weak = human(evaluator(null), threat, new ListedRatings(2600, 700, Platform.LICHESS));
        Human strong = human(evaluator(null), threat, new ListedRatings(700, 2600, Platform.LICHESS));

        assertThat(strong.moves())
                .hasSize(3)
                .isSortedAccordingTo(
                        Comparator.comparingDouble(Human.Choice::probability).reversed());
        assertThat(strong.moves().get(0).san()).isIn("g6", "Qe7", "Qf6");
        assertThat(weak.mistakeChance()).isGreaterThan(1.5 * strong.mistakeChance());
        assertThat(human(evaluator(null), threat, new ListedRatings(2600, null, Platform.LICHESS)))
                .isNull();
        assertThat(human(evaluator(null), threat + " Nf6 Qxf7#", new ListedRatings(700, 700, null)))
                .isNull();
    }

    @Test
    void exactLineEndsInTheMateThatItPromises() {
        Position position = Fen.parse("8/8/8/3k4/8/8/8/4K2R w - - 0 1");
        SolvedPosition exact = SolvedPosition.of(position);
        assertThat(exact.line()).hasSize(2 * exact.score().mate() - 1);
        for (Move move : exact.line()) {
            position = position.play(move);
        }
        assertThat(position.isCheckmate()).isTrue();
    }

    @Test
    void developedSideIsFavouredWithThreeReasons() {
        Eval eval =
                evaluator(null).evaluate(Fen.parse("rnbqkbnr/pppppppp/8/8/2BPPB2/2N2N2/PPPQ1PPP/3R1RK1 b kq - 0 1"));
        assertThat(eval.positional().whiteWins()).isGreaterThan(0.5);
        assertThat(eval.positional().reasons()).hasSize(3);
        assertThat(eval.endgame()).isNull();
    }

    @Test
    void positionalModelReordersOnlyNearEqualCandidates() {
        String fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 2";
        Line retreat = new Line("f3g1", new Score.Centipawns(5));
        List<PositionReport.Candidate> near = candidates(fen, retreat, new Line("f1c4", new Score.Centipawns(0)));
        assertThat(near)
                .allSatisfy(each -> assertThat(each.adjustedCp() - each.cp())
                        .isEqualTo(10 * (int) Math.signum(each.whiteWins() - 0.5)));
        assertThat(near).extracting(PositionReport.Candidate::san).containsExactly("Bc4", "Ng1");
        assertThat(candidates(fen, retreat, new Line("f1c4", new Score.Centipawns(-30))))
                .extracting(PositionReport.Candidate::san)
                .containsExactly("Ng1", "Bc4");
        assertThat(candidates(fen, new Line("f1c4", new Score.Mate(9)), retreat))
                .isEmpty();
    }

    @Test
    void aMateThatTheFiftyMoveRuleForestallsIsADraw() {
        String mateInOne = "7r/8/8/8/8/1k6/8/K7 b - - ";

        assertThat(NEVER_SEARCHES
                        .evaluate(Fen.parse(mateInOne + "99 80"))
                        .outcome()
                        .black())
                .isGreaterThan(0.5);
        assertThat(NEVER_SEARCHES
                        .evaluate(Fen.parse(mateInOne + "100 80"))
                        .outcome()
                        .draw())
                .isOne();
    }

    @Test
    void theEnginesFirstChoiceIsNeverBlamed() {
        for (String best : List.of("e2e4", "d2d4")) {
            Evaluator turncoat = evaluator((search, priority) -> completedFuture(new SearchResult(
                    7,
                    0,
                    new Line(
                            search.root().position().equals(Position.initial()) ? best : "e7e5",
                            new Score.Centipawns(300)),
                    null)));
            List<PlyRecord> moves = Moves.online(Moves.of("e4"));

            Eval eval = ((PlyRecord) turncoat.evaluate(moves).get(0).event()).eval();

            assertThat(eval.loss()).isEqualTo(best.equals("e2e4") ? 0 : 50.22);
            assertThat(eval.judgement()).isEqualTo(best.equals("e2e4") ? null : Eval.Judgement.BLUNDER);
        }
    }
}
