package org.kibitz.training.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.kibitz.training.boost.MadeGames.figure;
import static org.kibitz.training.boost.MadeGames.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.events.Eval;
import org.kibitz.events.Ratings;
import org.kibitz.models.ModelFiles;
import org.kibitz.rating.RatingFold;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.MadeGames;

class RatingTest {
    private static final RatingFold SHIPPED = RatingFold.load(ModelFiles.shipped());
    private static final String PGN = MadeGames.pgn(1, 300, 0);

    @Test
    void aTrainedModelBeatsTheMean(@TempDir Path folder) throws IOException {
        MadeGames.writeData(folder);

        run(new TrainRating(), "--data", folder, "--out", folder, "--engine=none", "--untimed-games=0", "--trees=30");
        String tables = run(new ScoreRating(), "--data", folder, "--models", folder, "--engine", "none");

        String error = "Mean absolute error at the end";
        assertThat(figure(tables, error, 3)).isLessThan(figure(tables, error, 1) / 2);
        // Only the clocks tell these players apart.
        assertThat(figure(tables, error, 5)).isGreaterThan(figure(tables, error, 1) * 0.8);
    }

    @Test
    void badDataAndOptionsAreNamed(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> run(new TrainRating(), "--games=0")).hasMessage("--games must be at least 1.");
        assertThatThrownBy(() -> run(new TrainRating(), "--data", folder))
                .hasMessageContaining("clocks-train.pgn.zst is missing");

        Files.writeString(Files.createDirectory(folder.resolve("lichess")).resolve("clocks-train.pgn.zst"), "1. e4 *");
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
