package org.kibitz.training.positional;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.chess.Position;
import org.kibitz.training.study.positional.StudyPositional;
import picocli.CommandLine;

class PositionalTrainingTest {
    private final PrintWriter err = new PrintWriter(new StringWriter());

    @TempDir
    Path folder;

    @Test
    void onlyLevelScoresOfDecisiveGamesAreRead() throws IOException {
        Path file = Files.writeString(folder.resolve("games.pgn"), """
                [Event "A"]

                1. e4 e5 {[%eval 0.10]} 2. Nf3 {[%eval -0.05]} Nc6 {[%eval 0.11]} 3. d4 {[%eval 0.00]} d6 {[%eval #3]} 0-1

                [Event "B"]

                1. d4 {[%eval 0.00]} 1/2-1/2
                """);
        assertThat(Level.read(file, 10, err))
                .extracting(Level::cp, Level::agreed, Level::whiteToMove, Level::whiteWon)
                .containsExactly(
                        tuple(10, false, true, false), tuple(-5, true, false, false), tuple(0, false, false, false));
        Files.writeString(file, "1. e4 1-0");
        assertThatThrownBy(() -> Level.read(file, 10, err)).hasMessageContaining("no decisive game");
    }

    @Test
    void theIntervalCountsGamesAndNotPositions() {
        List<Level> levels = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            levels.add(new Level(Position.initial(), 0, false, i % 2 == 0, i % 100, "A"));
        }
        Hits hits = Hits.of(levels, level -> true);
        assertThat(hits.percent()).isEqualTo(50);
        assertThat(hits.margin()).isCloseTo(196 * 0.5 / Math.sqrt(100), within(1e-9));
    }

    @Test
    void aTrainedModelIsScoredAndTheStudyRuns() throws IOException {
        StringBuilder games = new StringBuilder();
        for (int game = 0; game < 400; game++) {
            boolean white = game % 2 == 0;
            games.append("[Event \"E%d\"]\n\n".formatted(game / 50))
                    .append(white ? "1. e4 a6 2. d4 " : "1. a3 e5 2. h3 d5 ")
                    .append("{[%eval 0.00]} ")
                    .append(white ? "1-0\n\n" : "0-1\n\n");
        }
        Files.createDirectory(folder.resolve("engine"));
        Files.writeString(folder.resolve(Level.TRAINING), games.toString().repeat(2));
        Files.writeString(folder.resolve(Level.TEST), games);
        String data = "--data=" + folder;
        assertThat(run(new TrainPositional(), data, "--out=" + folder)).contains("On 2 held-out events");
        assertThat(run(new ScorePositional(), data, "--models=" + folder))
                .containsPattern("the board alone\\) *\\| 100.0")
                .containsPattern("side to move alone *\\| 0.0");
        assertThat(run(new StudyPositional(), data, "--positions=100"))
                .containsPattern("random forest *\\| 100.0 .* 63.06")
                .contains("open_files");
    }

    private String run(Object command, String... args) {
        StringWriter out = new StringWriter();
        assertThat(new CommandLine(command).setOut(new PrintWriter(out)).execute(args))
                .isZero();
        return out.toString();
    }
}
