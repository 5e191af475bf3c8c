package org.kibitz.training.label;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.engine.EnginePool;
import org.kibitz.eval.Evaluator;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.PlyRecordBuilder;
import org.kibitz.testing.Needs;

class LabelsTest {
    private static List<PlyRecord> game(String... sans) {
        List<PlyRecord> moves = new ArrayList<>();
        Position before = Position.initial();
        for (String san : sans) {
            Position after = before.play(San.parse(before, san));
            int ply = moves.size() + 1;
            moves.add(new PlyRecordBuilder("game", ply)
                    .seq(ply)
                    .mode(Mode.BACKFILL)
                    .move(san, Uci.write(before, San.parse(before, san)))
                    .fens(Fen.write(before), Fen.write(after))
                    .build());
            before = after;
        }
        return moves;
    }

    @Test
    void aStoppedRunGoesOnWhereItWasAndGivesWhatTheModelsReadInTheService(@TempDir Path folder) throws IOException {
        List<PlyRecord> game = game("e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7#");
        try (Labels labels = Labels.open(Needs.stockfish(), folder)) {
            labels.label(game.subList(0, 4));
            assertThat(labels.searches()).isEqualTo(5);
        }
        List<GameEvent> labelled;
        try (Labels labels = Labels.open(Needs.stockfish(), folder)) {
            assertThat(labels.isCached(game.subList(0, 4))).isTrue();
            assertThat(labels.isCached(game)).isFalse();
            labelled = labels.label(game);
            assertThat(labels.searches()).isEqualTo(2);
            assertThat(labels.isCached(game)).isTrue();
        }
        try (EnginePool pool = EnginePool.start(Needs.stockfish(), 1, 0)) {
            assertThat(Evaluator.withoutClassifier(pool).evaluate(game))
                    .extracting(each -> ((PlyRecord) each.event()).eval().probed())
                    .isEqualTo(labelled.stream()
                            .map(each -> ((PlyRecord) each).eval().probed())
                            .toList());
        }
    }
}
