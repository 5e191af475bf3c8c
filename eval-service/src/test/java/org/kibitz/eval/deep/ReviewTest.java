package org.kibitz.eval.deep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Fen;
import org.kibitz.eval.EngineScale;
import org.kibitz.eval.Moves;
import org.kibitz.events.Deep;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.PlyRecord;
import org.kibitz.testing.Needs;

class ReviewTest {
    @Test
    void stockfishGivesThreeLinesInSanAndTheSameEachTime() {
        List<PlyRecord> game = Moves.of("f3 e5 g4 Qh4#");
        try (Review review = Review.start(Needs.stockfish(), EngineScale.SAME, 10_000)) {
            List<Deep> deep = review.deepen(game).stream()
                    .map(CompletableFuture::join)
                    .map(PlyRecord::deep)
                    .toList();
            assertThat(deep.get(2).judgement()).isEqualTo(Judgement.BLUNDER);
            assertThat(deep.get(2).lines())
                    .hasSize(3)
                    .first()
                    .isEqualTo(new Deep.Line(null, -1, "d8h4", List.of("Qh4#")));
            assertThat(deep.get(3).loss()).isZero();
            assertThat(review.look(Fen.parse(game.get(0).fen())).join().lines())
                    .isEqualTo(deep.get(0).lines());
        }
    }
}
