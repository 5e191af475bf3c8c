package org.kibitz.training.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.kibitz.training.boost.MadeGames.figure;
import static org.kibitz.training.boost.MadeGames.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.events.Eval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Ratings;
import org.kibitz.models.ModelFiles;
import org.kibitz.rating.RatingFold;
import org.kibitz.rating.RatingModel;
import org.kibitz.rating.move.MoveReader;
import org.kibitz.testing.Needs;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.MadeGames;
import org.kibitz.training.boost.Weighted;

@Tag("long")
class RatingTest {
    private static final RatingFold SHIPPED = RatingFold.load(ModelFiles.shipped());
    private static final String PGN = MadeGames.pgn(1, 300, 0);

    @Test
    void aModelTrainedOnAStreamedDumpAndTheFilesBeatsTheMean(@TempDir Path folder) throws IOException {
        IntFunction<String> blitz = number -> MadeGames.pgn(number, 300, 0);
        MadeGames.write(folder.resolve(TrainRating.TIMED), 0, 80, blitz);
        MadeGames.write(folder.resolve(ScoreRating.TEST), 300, 320, blitz);
        MadeGames.write(folder.resolve("broadcasts/round.pgn"), 400, 420, number -> MadeGames.pgn(number, 5400, 30));
        Path dump = MadeGames.write(folder.resolve("dump.pgn"), 60, 100, blitz);

        run(
                new TrainRating(),
                "--data",
                folder,
                "--out",
                folder,
                "--engine=none",
                "--untimed-games=0",
                "--passes=14",
                "--dump",
                dump);
        String tables =
                run(new ScoreRating(), "--data", folder, "--models", folder, "--engine=none", "--engine-games=0");

        assertThat(folder.resolve("rating/card.json")).content().contains("dump.pgn: 20 games");
        String error = "Mean absolute error at the end";
        assertThat(figure(tables, error, 3)).isLessThan(figure(tables, error, 1) * 0.6);
        // Only the clocks tell these players apart.
        assertThat(figure(tables, error, 5)).isGreaterThan(figure(tables, error, 1) * 0.8);
        assertThat(figure(tables, "all levels", 1)).isPositive();
    }

    @Test
    void theShippedModelCutsTheErrorOfGuessingTheMeanByAFifth() throws Exception {
        Path data = Needs.data(ScoreRating.TEST).getParent().getParent();

        String tables = run(
                new ScoreRating(),
                "--data",
                data,
                "--engine=none",
                "--games=300",
                "--broadcast-players=0",
                "--engine-games=0");

        String error = "Mean absolute error at the end";
        assertThat(figure(tables, error, 3)).isLessThan(0.8 * figure(tables, error, 1));
    }

    @Test
    void trainingReadsAGameAsTheServiceDoes() {
        MoveReader reader = RatingModel.load(ModelFiles.shipped()).reader();
        for (String pgn : List.of(PGN, PGN.replaceAll("\\{.*?}", ""))) {
            Game game = MadeGames.game(pgn);
            Lesson quick = Lesson.of(new Weighted(game, 0, 1, 1), reader, false);

            assertThat(quick.moves())
                    .usingRecursiveComparison()
                    .withComparatorForType(Float::compare, Float.class)
                    .isEqualTo(quick.from(game.line(), reader).moves());
        }
    }

    @Test
    void thePooledLossHasTheSlopesThatItClaims() {
        float[][] outputs = {{1, 0.5f}, {-2, -1}, {3, 0.2f}};
        float[][] slopes = new float[3][2];
        double loss = PooledLoss.add(outputs, slopes, i -> i != 1, 0, 2, 0.3, 1);
        for (int i = 0; i < 6; i++) {
            outputs[i / 2][i % 2] += 0.001f;
            double nudged = PooledLoss.add(outputs, new float[3][2], move -> move != 1, 0, 2, 0.3, 1);
            outputs[i / 2][i % 2] -= 0.001f;
            assertThat((double) slopes[i / 2][i % 2]).isCloseTo((nudged - loss) / 0.001, within(0.002));
        }
    }

    @Test
    void aResultSignalChangesNoEstimate() {
        Line line = MadeGames.game(PGN).line();
        ObjectNode signal = Json.mapper().valueToTree(line.moves().get(20));
        List<PlyRecord> moves = new ArrayList<>(line.moves().subList(0, 20));
        moves.add((PlyRecord) Json.read(Json.write(signal.put("resultSignal", true)), GameEvent.class));

        List<Ratings> ratings = ratings(new Line(line.tags(), moves));
        assertThat(ratings.get(20))
                .isEqualTo(new Ratings(ratings.get(19).white(), ratings.get(19).black()));
    }

    @Test
    void theSiteDecidesTheScalesAndWhoseMovesCount() {
        Function<String, Ratings.Estimate> at =
                site -> ratings(MadeGames.game(PGN.replaceAll("https://lichess.org/\\w+", site))
                                .line())
                        .get(30)
                        .white();

        assertThat(at.apply("https://lichess.org/abcdefgh").fide()).isNull();
        assertThat(at.apply("Oslo").fide()).isNotNull();
        assertThat(at.apply(Ratings.AGAINST_COMPUTER).range())
                .isEqualTo(at.apply("Oslo").own())
                .isNotEqualTo(at.apply("Oslo").range());
    }

    @Test
    void badDataAndOptionsAreNamed(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> run(new TrainRating(), "--games=0")).hasMessage("--games must be at least 1.");
        assertThatThrownBy(() -> run(new TrainRating(), "--data", folder))
                .hasMessageContaining("clocks-train.pgn.zst is missing");

        Files.writeString(Files.createDirectory(folder.resolve("lichess")).resolve("clocks-train.pgn.zst"), "1. e4 *");
        Files.createDirectory(folder.resolve("broadcasts"));
        assertThatThrownBy(() -> run(new TrainRating(), "--dump", folder)).hasMessageStartingWith("There is no dump");
        assertThatThrownBy(() -> run(new TrainRating(), "--data", folder, "--engine=none", "--untimed-games=0"))
                .hasMessageContaining("has no game with moves, WhiteElo and BlackElo");
    }

    @Test
    void namesTitlesAndListedRatingsChangeNothing() {
        String anonymous = PGN.replaceAll("\\[(White|Black).*\n", "");
        String titled = "[WhiteElo \"2850\"]\n[WhiteTitle \"GM\"]\n" + anonymous;

        assertThat(ratings(MadeGames.game(PGN).line()))
                .hasSize(MadeGames.PLIES)
                .isEqualTo(ratings(MadeGames.game(anonymous).line()))
                .isEqualTo(ratings(MadeGames.game(titled).line()));
    }

    @Test
    void theClassifiersScoresAreNotReadAsTheEngines() {
        Line line = MadeGames.game(PGN).line();

        assertThat(ratings(judged(line, Eval.Tier.CLASSIFIER, 30))).isEqualTo(ratings(line));
    }

    @Test
    void movesThatLoseMuchLowerTheEstimate() {
        Game game = MadeGames.game(PGN);

        assertThat(white(game, judged(game.line(), Eval.Tier.QUICK, 20)).bias(Track.END))
                .isLessThan(white(game, judged(game.line(), Eval.Tier.QUICK, 0)).bias(Track.END));
    }

    @Test
    void theIntervalNarrowsWithMovesAndWidensWithoutEngineOrClocks() {
        Game game = MadeGames.game(PGN);
        Track full = white(game, judged(game.line(), Eval.Tier.QUICK, 3));

        assertThat(full.reach(Track.END)).isPositive().isLessThan(full.reach(1));
        assertThat(white(game, game.line()).reach(Track.END))
                .isGreaterThan(full.reach(Track.END))
                .isLessThan(white(game, game.line().withoutClocks()).reach(Track.END));
    }

    private static Line judged(Line line, Eval.Tier tier, double loss) {
        Eval eval = new Eval(tier, null, 0, null, null, 50, null, null, loss, null, null);
        return new Line(
                line.tags(),
                line.moves().stream().map(move -> move.withEval(eval)).toList());
    }

    private static Track white(Game game, Line line) {
        return Track.of(game, line, SHIPPED).get(0);
    }

    private static List<Ratings> ratings(Line line) {
        return line.through(SHIPPED).stream()
                .map(step -> step.output().rating())
                .toList();
    }
}
