package org.kibitz.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.engine.EnginePool;
import org.kibitz.events.Eval;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.Mode;
import org.kibitz.events.Platform;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Repetition;
import org.kibitz.models.ModelFiles;
import org.kibitz.testing.Needs;

/** Level positions of the Candidates 2024 in which a search of 2,000 nodes sees a mate, a blunder or a win. */
class CandidatesTest {
    private static final String PERPETUAL = "6k1/2p3pp/p7/1p1pR1Nq/P4P2/2P2r2/1PB4K/4Q3 w - - 1 35";

    private static EnginePool pool;

    @BeforeAll
    static void start() {
        pool = EnginePool.start(Needs.stockfish());
    }

    @AfterAll
    static void stop() {
        if (pool != null) {
            pool.close();
        }
    }

    private static List<Eval> evals(List<PlyRecord> moves) {
        ListedRatings players = new ListedRatings(2750, 2750, Platform.BOARD);
        return Evaluator.withoutClassifier(pool)
                .with(PositionModels.load(ModelFiles.shipped()))
                .evaluate(moves.stream()
                        .map(move -> Moves.with(move, "listed", players))
                        .toList())
                .stream()
                .map(each -> ((PlyRecord) each.event()).eval())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "r3kbnr/1bp3pp/p1qpP3/1p3N2/8/1P6/1PP1QPPP/RNB1K2R w KQkq - 1 13, Bg5",
        "4r1k1/6p1/p1qB1p1p/3n1P2/RP6/7P/3Q1PP1/6K1 w - - 2 30, Ra5",
        "5rk1/5p1p/2Q1pp2/8/7q/4P1P1/r4P2/2RR2K1 b - - 0 26, Qh5 Kg2 Rb8 Qf3"
    })
    void aSoundMoveKeepsTheGameLevelAndGetsNoMark(String fen, String moves) {
        assertThat(evals(Moves.of("game", Mode.BACKFILL, fen, moves))).allSatisfy(eval -> {
            assertThat(eval.mate()).isNull();
            assertThat(eval.cp()).isBetween(-80, 80);
            assertThat(eval.judgement()).isNull();
            assertThat(eval.outcome().draw()).isGreaterThan(0.4);
        });
    }

    /** Lasker against Bauer, 1889: the search prefers 17...f5 until it has played it, and that loses faster. */
    @Test
    void theOnlyDefenceIsNotBlamedForWhatTheSearchSawLate() {
        List<PlyRecord> game = Moves.of("f4 d5 e3 Nf6 b3 e6 Bb2 Be7 Bd3 b6 Nc3 Bb7 Nf3 Nbd7 O-O O-O Ne2 c5 Ng3 Qc7 Ne5"
                + " Nxe5 Bxe5 Qc6 Qe2 a6 Nh5 Nxh5 Bxh7+ Kxh7 Qxh5+ Kg8 Bxg7 Kxg7");
        assertThat(evals(game.subList(33, 34)).get(0).judgement()).isNull();
    }

    @Test
    void aPerpetualCheckIsADrawFromItsFirstCheckToItsLast() {
        List<PlyRecord> moves = Moves.of("game", Mode.BACKFILL, PERPETUAL, "Kg2 Qg4+ Kh1 Qh5+ Kg2 Qg4+ Kh1 Qh5+ Kg2");
        List<String> ucis = moves.stream().map(PlyRecord::uci).toList();
        List<Eval> evals = evals(moves.stream()
                .map(move -> move.ply() < 5
                        ? move
                        : Moves.with(
                                move, "repetition", new Repetition(moves.get(0).fen(), ucis.subList(1, move.ply()))))
                .toList());
        assertThat(evals).allSatisfy(eval -> {
            assertThat(eval.cp()).isBetween(-30, 30);
            assertThat(eval.judgement()).isNull();
        });
        assertThat(evals.get(8))
                .extracting(Eval::tier, Eval::cp, Eval::outcome)
                .containsExactly(Eval.Tier.EXACT, 0, new Eval.Outcome(0, 1, 0));
    }
}
