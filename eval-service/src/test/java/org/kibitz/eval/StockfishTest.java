package org.kibitz.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;
import org.kibitz.engine.EnginePool;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.UciEngine;
import org.kibitz.events.Eval;
import org.kibitz.events.PlyRecord;
import org.kibitz.testing.Needs;

class StockfishTest {
    @Test
    void evalsDependNeitherOnOrderNorOnBatchesEnginesOrCache() {
        List<PlyRecord> game = Moves.of(Moves.OPERA_GAME);
        List<Evaluated> together;
        try (EnginePool pool = EnginePool.start(Needs.stockfish(), 2, 1000)) {
            together = Evaluator.withoutClassifier(pool).evaluate(game);
        }
        List<Evaluated> backwards = new ArrayList<>();
        try (EnginePool pool = EnginePool.start(Needs.stockfish(), 1, 0)) {
            for (int i = game.size() - 1; i >= 0; i--) {
                backwards.addAll(0, Evaluator.withoutClassifier(pool).evaluate(List.of(game.get(i))));
            }
        }
        assertThat(backwards).isEqualTo(together);
        Eval beforeMate = ((PlyRecord) together.get(31).event()).eval();
        assertThat(beforeMate.mate()).isEqualTo(1);
        assertThat(beforeMate.bestMove()).isEqualTo("d1d8");
    }

    @Test
    void finishedForcedAndChess960PositionsAreUnderstood() {
        try (UciEngine engine = UciEngine.start(Needs.stockfish())) {
            SearchResult initial = engine.search(Position.initial());
            assertThat(engine.search(Fen.parse("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1")))
                    .isNull();
            assertThat(engine.search(Fen.parse("5Q1k/8/6K1/8/8/8/8/8 b - - 0 1")))
                    .isNull();

            SearchResult forced = engine.search(Fen.parse("7k/8/6K1/8/8/8/8/R7 b - - 0 1"));
            assertThat(forced.best()).isEqualTo(new SearchResult.Line("h8g8", new Score.Mate(-1)));
            assertThat(forced.second()).isNull();

            Position castlingMates = Fen.parse("4rkr1/4p1p1/8/8/8/8/8/6KR w H - 0 1", true);
            assertThat(engine.search(castlingMates).best()).isEqualTo(new SearchResult.Line("g1h1", new Score.Mate(1)));
            assertThat(engine.search(Position.initial())).isEqualTo(initial);
        }
    }
}
