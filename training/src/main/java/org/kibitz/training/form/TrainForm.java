package org.kibitz.training.form;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import org.kibitz.events.Json;
import org.kibitz.models.ModelCard;
import org.kibitz.models.StoredModel;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.rating.form.FormModel;
import org.kibitz.training.TrainOptions;
import org.kibitz.training.boost.Job;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.corpus.Corpus;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.CorpusOptions;
import org.kibitz.training.corpus.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz train form}. It learns from the games that the human-move model never saw. */
@Command(
        name = "form",
        description = "Train form: how far the play moves a listed rating.",
        mixinStandardHelpOptions = true)
public final class TrainForm extends Job {
    @Mixin
    private TrainOptions options = new TrainOptions();

    @Mixin
    private CorpusOptions work = new CorpusOptions();

    @Option(
            names = "--labelled-games",
            paramLabel = "N",
            description = "Fit a game's form on N games over the board and as many online (default: ${DEFAULT-VALUE}).")
    private int labelledGames = 600;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Fit a tournament's form on N games of whole events (default: ${DEFAULT-VALUE}).")
    private int games = 30_000;

    @Override
    protected void check() {
        atLeast(1, labelledGames, "--labelled-games");
        atLeast(1, games, "--games");
        options.file(Source.OTB.file());
        options.file(Source.LICHESS_CLOCKS.file());
    }

    @Override
    protected void run(Labeller labeller) throws IOException {
        HumanModel human = HumanModel.load(options.models());
        Corpus corpus = work.corpus(options);
        List<CorpusGame> boards = corpus.validation(Source.OTB)
                .filter(game -> game.tempo() == Tempo.CLASSICAL)
                .toList();
        FormModel.Weights online = weights(
                corpus.validation(Source.LICHESS_CLOCKS).limit(labelledGames).toList(), human, labeller);
        FormModel.Weights board =
                weights(Corpus.balanced(corpus.validation(Source.OTB), labelledGames), human, labeller);
        progress("Reading whole events");
        // The shards keep no rounds, so the halves of a player's event are drawn at random.
        List<Entrant> entrants = Entrant.of(
                boards.stream()
                        .sorted(Comparator.comparingInt(CorpusGame::event))
                        .limit(games)
                        .toList(),
                human,
                board);
        Forecasts.Fit fit = Forecasts.fit(entrants, board);
        FormModel model = new FormModel(human.fingerprint(), online, board, fit.tournament());
        Files.writeString(
                options.folder(FormModel.NAME).resolve(StoredModel.CALIBRATION),
                Json.mapper().writerWithDefaultPrettyPrinter().writeValueAsString(model) + "\n");
        options.write(new ModelCard(
                FormModel.NAME,
                FormModel.FORMAT,
                "Least squares on how each move differs from those of the listed rating; pooled by the variances among "
                        + entrants.size()
                        + " players in their events. The scores are the fitted numbers of the rivals in kibitz score form.",
                List.of(Source.LICHESS_CLOCKS.credited(), Source.OTB.credited()),
                FormModel.INPUTS,
                labeller.engineName(),
                labeller.nodeBudget(),
                options.seed(),
                fit.forecasts().forCard()));
        result("Wrote " + options.folder(FormModel.NAME) + ". On the training events:\n\n"
                + fit.forecasts().table(entrants, fit.tournament()));
    }

    /** Each game counts with the engine and without, since one set of weights serves both. */
    private FormModel.Weights weights(List<CorpusGame> sample, HumanModel human, Labeller labeller) {
        progress("Reading " + sample.size() + " games");
        WeightsFit fit = new WeightsFit();
        for (CorpusGame game : sample) {
            ReadGame read = ReadGame.of(game, human, labeller.labels());
            fit.add(read);
            fit.add(read.withoutEngine());
        }
        return fit.weights();
    }
}
