package org.kibitz.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;
import org.kibitz.engine.Probe;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.WinPercent;
import org.kibitz.events.Eval;
import org.kibitz.models.ModelFiles;

class EngineScaleTest {
    @TempDir
    Path folder;

    private ModelFiles with(String slopes) throws IOException {
        Path model = Files.createDirectories(folder.resolve("scale"));
        Files.writeString(model.resolve("card.json"), "{\"format\": 1}");
        Files.writeString(model.resolve("slopes.json"), "{\"byEngine\": {" + slopes + "}}");
        return ModelFiles.in(folder);
    }

    @Test
    void onlyAnotherEngineIsWarnedOf() {
        assertThat(EngineScale.of(Probe.TRAINED_WITH, ModelFiles.shipped())).isEqualTo(new EngineScale(1, null));
        assertThat(EngineScale.of("Stockfish 17.1", ModelFiles.shipped())).isEqualTo(new EngineScale(1, null));
        EngineScale other = EngineScale.of("Fake 1", ModelFiles.shipped());
        assertThat(other.factor()).isEqualTo(1);
        assertThat(other.warning()).contains("Fake 1", Probe.TRAINED_WITH, "kibitz train scale");
    }

    @Test
    void aCalibratedEngineKeepsItsCentipawnsAndGetsTheModelsWinPercent() throws IOException {
        EngineScale scale = EngineScale.of("Fake 1", with("\"Stockfish 15.1\": 1.1, \"Fake 1\": 2.2"));
        var found = new SearchResult(5, 0, new SearchResult.Line("e2e4", new Score.Centipawns(50)), null);
        Eval eval = Evaluator.withoutClassifier((search, priority) -> CompletableFuture.completedFuture(found))
                .scaled(scale)
                .evaluate(Position.initial());
        assertThat(eval.cp()).isEqualTo(50);
        assertThat(eval.winPercent()).isEqualTo(WinPercent.ofCentipawns(100));
        assertThat(scale.warning()).contains("is calibrated");
    }

    @Test
    void aSlopeThatCannotBeIsRefused() throws IOException {
        ModelFiles files = with("\"Stockfish 15.1\": 0");
        assertThatThrownBy(() -> EngineScale.of("Fake 1", files)).hasMessageContaining("slopes above 0");
    }
}
