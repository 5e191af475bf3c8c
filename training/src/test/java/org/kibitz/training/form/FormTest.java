package org.kibitz.training.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kibitz.events.Form;
import org.kibitz.events.Human;
import org.kibitz.events.PlyRecord;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.rating.RatingFold;
import org.kibitz.rating.form.FormModel;
import org.kibitz.stage.PlyFold;
import org.kibitz.training.boost.MadeGames;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.Source;

class FormTest {
    private static final RatingFold SHIPPED = RatingFold.load(ModelFiles.shipped());
    private static final String SOUND =
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8"
                    + " 10. d4 Nbd7 11. Nbd2 Bb7 12. Bc2 Re8 13. Nf1 Bf8 14. Ng3 g6 15. a4 c5 16. d5 c4 17. Bg5 h6 *";
    private static final String AWFUL = "1. h4 e5 2. Rh3 d5 3. Ra3 Bxa3 4. g4 Bxg4 5. f3 Qxh4# 0-1";

    private static List<PlyRecord> rated(String tags, String moves) {
        return MadeGames.game(tags + "\n\n" + moves).line().through(SHIPPED).stream()
                .map(PlyFold.Step::output)
                .toList();
    }

    private static Form whitesForm(int listed, String moves) {
        List<PlyRecord> records = rated("[Site \"Oslo\"]\n[WhiteElo \"" + listed + "\"]", moves);
        return records.get(records.size() - 1).rating().white().form();
    }

    @Test
    void formStartsAtTheListedRatingOnItsScaleAndIsNullWithNone() {
        PlyRecord first = rated("[Site \"Oslo\"]\n[BlackElo \"2743\"]", SOUND).get(0);

        assertThat(first.rating().black().form()).isEqualTo(new Form(2743, 2538, 2948, Form.Scale.FIDE));
        assertThat(first.rating().white().form()).isNull();
        assertThat(rated("[Site \"Chess.com\"]\n[BlackElo \"900\"]", SOUND)
                        .get(0)
                        .rating()
                        .black()
                        .form())
                .extracting(Form::elo, Form::scale)
                .containsExactly(900, Form.Scale.CHESSCOM);
    }

    @Test
    void theSameMovesLiftAWeakPlayerAndAreExpectedOfAStrongOne() {
        assertThat(whitesForm(1500, SOUND).elo()).isGreaterThan(1530);
        assertThat(whitesForm(2750, SOUND).elo()).isBetween(2690, 2810);
        assertThat(whitesForm(2750, AWFUL).elo()).isLessThan(2700);
        assertThat(whitesForm(2750, SOUND).high() - whitesForm(2750, SOUND).low())
                .isLessThan(410);
    }

    @Test
    void onlyASideWithNoListedRatingGetsItsLikeliestMovesFromTheEstimate() {
        List<PlyRecord> records = rated("[WhiteElo \"1500\"]", AWFUL);

        assertThat(records.get(4).human().moves())
                .hasSize(3)
                .first()
                .extracting(Human.Choice::san)
                .isEqualTo("Bxa3");
        assertThat(records.get(5).human()).isNull();
    }

    @Test
    void theFitFindsTheStrengthThatLastsBehindNoisyForm() {
        FormModel.Weights weights = new FormModel.Weights(Collections.nCopies(FormModel.INPUTS.size(), 0.0), 0.8);
        FormModel.Tournament fitted = Forecasts.fit(entrants(), weights).tournament();

        assertThat(fitted.spread()).isCloseTo(100, within(15.0));
        assertThat(fitted.priorGames()).isCloseTo(2, within(0.4));
        assertThat(fitted.gain()).isCloseTo(0.4 * 100 * 100 / (50 * 50), within(0.5));
    }

    /** Each is 100 points over or under their rating. Their form shows 40 of them, beside a style of 30 and noise of 71. */
    private static List<Entrant> entrants() {
        Random random = new Random(1);
        List<Entrant> entrants = new ArrayList<>();
        for (int player = 0; player < 1500; player++) {
            double form = player % 2 == 0 ? 100 : -100;
            List<Entrant.Result> games = new ArrayList<>();
            for (int game = 0; game < 12; game++) {
                int lead = random.nextInt(601) - 300;
                boolean won = random.nextDouble() < 1 / (1 + Math.pow(10, -(lead + 35 + form) / 400));
                games.add(new Entrant.Result(
                        new CorpusGame(
                                Source.OTB,
                                0,
                                0,
                                false,
                                Tempo.CLASSICAL,
                                new CorpusGame.Player(1, 2000 + lead),
                                new CorpusGame.Player(2, 2000),
                                won ? 2 : 0,
                                0,
                                0,
                                new short[200],
                                new float[0],
                                new float[0]),
                        0));
            }
            double lasting = 0.4 * form + 30 * random.nextGaussian();
            List<Double> shifts = Stream.generate(() -> lasting + 71 * random.nextGaussian())
                    .limit(4)
                    .toList();
            entrants.add(new Entrant(player, games.subList(0, 4), games.subList(4, 12), shifts));
        }
        return entrants;
    }
}
