package org.kibitz.training.human;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.kibitz.training.boost.MadeGames.figure;
import static org.kibitz.training.boost.MadeGames.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.human.LastMoves;
import org.kibitz.models.network.Weights;
import org.kibitz.training.DataOptions;
import org.kibitz.training.boost.MadeGames;
import org.kibitz.training.corpus.Corpus;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.Source;
import org.kibitz.training.network.Trainer;
import picocli.CommandLine;

@Tag("long")
class HumanTrainingTest {
    @TempDir
    Path folder;

    /** After four random plies, both players move to the highest square that they can. */
    private static String habitual(int number) {
        Random random = new Random(number * 7919L);
        StringBuilder text =
                new StringBuilder("[Event \"" + number + "\"]\n[WhiteElo \"1900\"]\n[BlackElo \"1900\"]\n\n");
        Position position = Position.initial();
        for (int ply = 0; ply < 16 && !position.legalMoves().isEmpty(); ply++) {
            List<Move> moves = position.legalMoves();
            Move move = ply < 4
                    ? moves.get(random.nextInt(moves.size()))
                    : moves.stream().max(Comparator.comparingInt(Move::to)).orElseThrow();
            text.append(ply % 2 == 0 ? (ply / 2 + 1) + ". " : "")
                    .append(San.write(position, move))
                    .append(' ');
            position = position.play(move);
        }
        return text + "*\n\n";
    }

    private Corpus corpus(int games) throws IOException {
        for (Source source : List.of(Source.OTB, Source.LICHESS_CLOCKS, Source.LICHESS_EVALS, Source.LICHESS_2013)) {
            MadeGames.write(folder.resolve(source.file()), 0, games, number -> habitual(4 * number + source.ordinal()));
        }
        return new Corpus(
                CommandLine.populateCommand(new DataOptions(), "--data", folder.toString()), folder.resolve("corpus"));
    }

    @Test
    void aTrainedModelLearnsAHabit() throws IOException {
        corpus(300);
        MadeGames.write(folder.resolve(Source.LICHESS_TEST.file()), 5000, 5020, HumanTrainingTest::habitual);
        MadeGames.write(folder.resolve(Source.OTB_TEST.file()), 6000, 6020, HumanTrainingTest::habitual);

        run(new TrainHuman(), "--data", folder, "--work", folder, "--out", folder, "--engine=none", "--rounds=12");
        String tables = run(new ScoreHuman(), "--data", folder, "--work", folder, "--models", folder, "--engine=none");

        assertThat(figure(tables, "Lichess, no engine", 2))
                .as("percent guessed first")
                .isGreaterThan(20);
    }

    @Test
    void aStoppedRunGoesOnFromItsLastRound() throws IOException {
        PolicyTraining training = new PolicyTraining(corpus(100), folder.resolve("checkpoint"), 3, 60, 1);
        assertThatThrownBy(() -> training.run(report -> {
                    throw new IllegalStateException("stopped");
                }))
                .hasMessage("stopped");

        List<String> reports = new ArrayList<>();
        training.run(reports::add);

        assertThat(reports).map(report -> report.substring(0, 7)).containsExactly("Round 2", "Round 3");
    }

    @Test
    void theServedNetworkHasTheLossThatTheTrainerSees() throws IOException {
        CorpusGame game = corpus(1).games(Source.OTB).findFirst().orElseThrow();
        // It withholds no last move.
        Random certain = new Random() {
            @Override
            public double nextDouble() {
                return 0.99;
            }
        };
        try (Trainer trainer = new Trainer(new Weights(), 1, 0)) {
            PolicyLoss loss = new PolicyLoss(trainer);
            PolicyBatch batch = new PolicyBatch(List.of(game), certain);
            trainer.step(0.003f, scratch -> loss.of(scratch, batch));
            loss.report();
            trainer.step(0, scratch -> loss.of(scratch, batch));

            HumanModel served = new HumanModel(trainer.weights().putAll(SearchStage.neutral()));
            double sum = 0;
            LastMoves last = LastMoves.NONE;
            for (int ply = 0; ply < game.plies(); ply++) {
                Position position = game.positions().get(ply);
                sum -= served.score(position, last)
                        .at(game.level(ply), game.conditions())
                        .logLikelihood(game.move(ply));
                last = last.after(position, game.move(ply));
            }
            double reported = Double.parseDouble(loss.report().replaceAll(".*move ([\\d.]+),.*", "$1"));
            assertThat(sum / game.plies()).isCloseTo(reported, withinPercentage(0.05));
        }
    }
}
