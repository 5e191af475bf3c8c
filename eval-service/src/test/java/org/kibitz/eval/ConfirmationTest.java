package org.kibitz.eval;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.chess.Color;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Score;
import org.kibitz.engine.Search;
import org.kibitz.engine.SearchLimits;
import org.kibitz.engine.SearchPriority.Urgency;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.SearchResult.Line;
import org.kibitz.events.Clocks;
import org.kibitz.events.Eval;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.Eval.Tier;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.Platform;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Repetition;

class ConfirmationTest {
    private static final PlyRecord E4 = Moves.online(Moves.of("e4")).get(0);
    private static final Classifier LEVEL = positions -> positions.stream()
            .map(each -> new Classifier.Verdict(new Eval.Classes(1, 2, 5), 0))
            .toList();

    private final List<Search> asked = new ArrayList<>();

    private static SearchResult found(Score forMover, int nodes, boolean settled) {
        return new SearchResult(7, 0, new Line("a2a3", forMover), null, nodes, settled);
    }

    /** White to move is level. Black to move gets these results; a deeper search never ends if it has none. */
    private Eval eval(PlyRecord move, SearchResult probe, SearchResult deeper) {
        Evaluator evaluator = Evaluator.of(
                (search, priority) -> {
                    asked.add(search);
                    SearchResult result = search.limits().equals(SearchLimits.PROBE) ? probe : deeper;
                    if (search.root().position().turn() == Color.WHITE) {
                        result = HeldSearches.LEVEL;
                    }
                    return result == null ? new CompletableFuture<>() : completedFuture(result);
                },
                LEVEL);
        return ((PlyRecord) evaluator
                        .submitEach(List.of(move), Urgency.LIVE, Duration.ofMillis(20))
                        .get(0)
                        .join()
                        .event())
                .eval();
    }

    @Test
    void aQuietMoveInAFastGameCostsOnlyItsProbes() {
        Eval eval = eval(E4, found(new Score.Centipawns(10), 2000, true), null);
        assertThat(asked).extracting(Search::limits).containsOnly(SearchLimits.PROBE);
        assertThat(eval.nodeBudget()).isEqualTo(2000);
        assertThat(eval.probe()).isNull();
    }

    @Test
    void aBlunderThatADeeperSearchDeniesIsNotMarkedAndTheModelsStillGetTheProbe() {
        Eval eval = eval(E4, found(new Score.Centipawns(500), 2000, true), found(new Score.Centipawns(0), 8000, true));
        assertThat(eval)
                .extracting(Eval::cp, Eval::judgement, Eval::loss, Eval::nodeBudget)
                .containsExactly(0, null, 0.0, 8000);
        assertThat(eval.probed().loss()).isEqualTo(36.31);
        assertThat(eval.probed().winPercent()).isEqualTo(13.69);
    }

    @Test
    void aMarkRestsOnADeeperSearchOfBothPositions() {
        Eval eval =
                eval(E4, found(new Score.Centipawns(500), 2000, true), found(new Score.Centipawns(400), 4000, true));
        assertThat(eval.judgement()).isEqualTo(Judgement.BLUNDER);
        assertThat(asked)
                .filteredOn(search -> search.limits().maxNodes() > 2000)
                .extracting(search -> Fen.write(search.root().position()))
                .contains(E4.fenBefore(), E4.fen());
    }

    @ParameterizedTest
    @CsvSource({"60, 5.5, ", "75, 6.86, INACCURACY"})
    void aLossAtTheThresholdIsLeftUnmarked(int forBlack, double loss, Judgement judgement) {
        SearchResult result = found(new Score.Centipawns(forBlack), 4000, true);
        assertThat(eval(E4, result, result))
                .extracting(Eval::loss, Eval::judgement)
                .containsExactly(loss, judgement);
    }

    @Test
    void aMoveWhoseConfirmationRunsOutOfTimeHasAScoreAndNoVerdict() {
        assertThat(eval(E4, found(new Score.Centipawns(500), 2000, true), null))
                .extracting(Eval::tier, Eval::cp, Eval::judgement, Eval::loss, Eval::accuracy)
                .containsExactly(Tier.QUICK, -500, null, null, null);
    }

    @Test
    void aClassicalMoveThatGotOnlyItsProbesHasAScoreAndNoVerdict() {
        PlyRecord move = Moves.with(Moves.of("e4").get(0), "listed", new ListedRatings(2700, 2700, Platform.BOARD));
        assertThat(eval(move, found(new Score.Centipawns(10), 2000, true), null))
                .extracting(Eval::tier, Eval::cp, Eval::loss, Eval::accuracy)
                .containsExactly(Tier.QUICK, -10, null, null);
    }

    @Test
    void aProbesUnprovenMateIsNeverShown() {
        SearchResult unproven = found(new Score.Mate(-3), 2000, false);
        assertThat(eval(E4, unproven, found(new Score.Centipawns(16), 4000, true)))
                .extracting(Eval::cp, Eval::mate)
                .containsExactly(-16, null);
        assertThat(eval(E4, unproven, null)).extracting(Eval::tier, Eval::mate).containsExactly(Tier.CLASSIFIER, null);
    }

    @Test
    void aThirdRepetitionIsADrawAndPlayingOnIsNotBlamed() {
        List<PlyRecord> moves = Moves.online(Moves.of("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4"));
        List<String> ucis = moves.stream().map(PlyRecord::uci).toList();
        SearchResult lost = found(new Score.Centipawns(900), 8000, true);
        Eval third = eval(
                Moves.with(moves.get(7), "repetition", new Repetition(Fen.INITIAL, ucis.subList(0, 8))), lost, lost);
        assertThat(third).extracting(Eval::tier, Eval::cp).containsExactly(Tier.EXACT, 0);
        Eval next = eval(Moves.with(moves.get(8), "repetition", new Repetition(Fen.INITIAL, ucis)), lost, lost);
        assertThat(next).extracting(Eval::cp, Eval::judgement).containsExactly(-900, null);
    }

    @ParameterizedTest
    @CsvSource({
        "LICHESS, 2900, 180, FAST",
        "CHESSCOM, 1500, , FAST",
        "LICHESS, 2500, 1800, SLOW",
        ", 2700, 180, FAST",
        "BOARD, 2700, 180, OTB_BLITZ",
        "BOARD, 2700, 900, SLOW",
        "BOARD, 1900, 5400, SLOW",
        "BOARD, 2700, 5400, MASTER",
        "BOARD, , 5400, MASTER",
        ", , , SLOW",
        ", 2700, , MASTER"
    })
    void theEffortFollowsPlatformSpeedAndLevel(Platform platform, Integer rating, Long baseSeconds, Effort effort) {
        Clocks clocks = baseSeconds == null ? null : new Clocks(null, null, 1000 * baseSeconds, 0L, null, false);
        assertThat(Effort.of(
                        platform == null && rating == null ? null : new ListedRatings(rating, null, platform), clocks))
                .isEqualTo(effort);
    }

    @Test
    void theSettingScalesEveryLevelAndAConfirmationIsAlwaysDeeper() {
        assertThat(Effort.MASTER.levels(2, 1).get(0).maxNodes())
                .isEqualTo(2 * Effort.MASTER.levels(1, 1).get(0).maxNodes());
        for (Effort effort : Effort.values()) {
            for (double factor : new double[] {0.1, 0.5, 1, 1.1, 100}) {
                List<SearchLimits> levels = effort.levels(factor, 1);
                assertThat(2 * levels.get(1).firstNodes())
                        .isGreaterThan(levels.get(0).maxNodes());
            }
        }
        assertThatThrownBy(() -> Effort.checked(Double.NaN, "--effort")).hasMessageContaining("--effort must be from");
    }
}
