package org.kibitz.training.classifier;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.classifier.PositionClassifier;
import picocli.CommandLine;

@Tag("long")
class ClassifierCommandsTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void aTrainedModelLearnsWhatMaterialCountCannotAndTheSeedFixesIt() throws IOException {
        write(ScoredGames.TRAINING.get(0), games(1, 150));
        write(ScoredGames.TRAINING.get(1), games(2, 50));
        write(ScoredGames.TEST, games(3, 20));
        for (String models : List.of("first", "second")) {
            assertThat(run(
                            new TrainClassifier(),
                            "--epochs",
                            "8",
                            "--out",
                            folder.resolve(models).toString()))
                    .as("%s", err)
                    .isZero();
        }
        assertThat(folder.resolve("first/classifier/weights.safetensors.gz"))
                .hasSameBinaryContentAs(folder.resolve("second/classifier/weights.safetensors.gz"));
        assertThat(ModelFiles.in(folder.resolve("first"))
                        .card("classifier", PositionClassifier.FORMAT)
                        .scores()
                        .get("class3Percent"))
                .isGreaterThan(85);

        assertThat(run(
                        new ScoreClassifier(),
                        "--models",
                        folder.resolve("first").toString()))
                .isZero();
        assertThat(cell("all", "classifier", 2)).isEqualTo(600);
        assertThat(cell("all", "classifier", 4)).isGreaterThan(85);
        assertThat(cell("all", "material count", 4)).isLessThan(60);
        assertThat(cell("distinct", "classifier", 2)).isBetween(500.0, 580.0);
    }

    @Test
    void repeatsAndColourSwappedTwinsOfTrainingPositionsAreNotCountedAsUnseen() throws IOException {
        write(ScoredGames.TRAINING.get(0), "[Event \"a\"]\n\n1. e4 { [%eval 0.3] } *\n");
        write(ScoredGames.TRAINING.get(1), "[Event \"b\"]\n\n1. e3 e5 2. e4 { [%eval 0] } *\n");
        String game = "[Event \"c\"]\n\n1. e4 { [%eval 0.3] } e5 { [%eval 0.3] } 2. Nf3 { [%eval 0.3] } *\n\n";
        write(ScoredGames.TEST, game + game);
        assertThat(run(new ScoreClassifier())).isZero();
        assertThat(cell("all", "classifier", 2)).isEqualTo(6);
        assertThat(cell("distinct", "classifier", 2)).isEqualTo(1);
    }

    @Test
    void scoresAreReadInCentipawnsWithMatesAtTheLimitAndBadGamesAreNamed() throws IOException {
        write("games.pgn.zst", """
                [Event "a"]

                1. e4 { [%eval 0.29] } e5 2. f4 { [%eval -25.5] } d6 { [%eval #3] } 3. a3 { [%eval #-1] } *

                [Event "b"]

                1. e5 { [%eval 0.1] } *
                """);
        List<Scored> scored = new ArrayList<>();
        ScoredGames.read(folder.resolve("games.pgn.zst"), 10, new PrintWriter(err, true), scored::addAll);
        assertThat(scored).map(Scored::cp).containsExactly(29, -1000, 1000, -1000);
        assertThat(scored.get(0).position().toString()).contains("/4P3/");
        assertThat(err.toString()).contains("e5 is illegal");
    }

    @Test
    void trainingWithoutScoresOrEpochsIsRefused() throws IOException {
        for (String file : ScoredGames.TRAINING) {
            write(file, "[Event \"a\"]\n\n1. e4 e5 *\n");
        }
        assertThat(run(new TrainClassifier(), "--out", folder.toString())).isNotZero();
        assertThat(run(new TrainClassifier(), "--epochs", "0")).isEqualTo(2);
        assertThat(err.toString()).contains("too few games with engine scores", "at least 1");
    }

    /** Random games in which the side to move is always two pawns better. */
    private static String games(long seed, int count) {
        Random random = new Random(seed);
        StringBuilder pgn = new StringBuilder();
        for (int game = 0; game < count; game++) {
            pgn.append("[Event \"Generated\"]\n\n");
            Position position = Position.initial();
            for (int ply = 0; ply < 30 && !position.legalMoves().isEmpty(); ply++) {
                List<Move> moves = position.legalMoves();
                Move move = moves.get(random.nextInt(moves.size()));
                pgn.append(ply % 2 == 0 ? (ply / 2 + 1) + ". " : "").append(San.write(position, move));
                position = position.play(move);
                pgn.append(" { [%eval ")
                        .append(position.turn() == Color.WHITE ? 2 : -2)
                        .append("] } ");
            }
            pgn.append("*\n\n");
        }
        return pgn.toString();
    }

    private void write(String file, String pgn) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.write(folder.resolve(file), Zstd.compress(pgn.getBytes(StandardCharsets.UTF_8)));
    }

    private int run(Object command, String... arguments) {
        List<String> all = new ArrayList<>(List.of(arguments));
        all.addAll(List.of("--data", folder.toString()));
        return new CommandLine(command)
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(all.toArray(String[]::new));
    }

    private double cell(String sample, String judge, int column) {
        String row = out.toString()
                .lines()
                .filter(line -> line.startsWith("| " + sample) && line.contains(judge))
                .findFirst()
                .orElseThrow();
        return Double.parseDouble(row.split("\\|", -1)[column].strip());
    }
}
