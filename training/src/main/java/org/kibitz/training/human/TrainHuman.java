package org.kibitz.training.human;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.models.ModelCard;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.network.Weights;
import org.kibitz.training.TrainOptions;
import org.kibitz.training.boost.Job;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.corpus.Corpus;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.CorpusOptions;
import org.kibitz.training.corpus.Source;
import org.kibitz.training.label.Labels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz train human}. */
@Command(
        name = "human",
        description = "Train the human-move model. A run that was stopped goes on from its last round.",
        mixinStandardHelpOptions = true)
public final class TrainHuman extends Job {
    /** The binary places of the saved weights. */
    private static final int BITS = 9;

    /** One labelled game in so many is kept for the card's scores. */
    private static final int HELD_OUT = 6;

    /** For each labelled game with deep scores, so many that need no search. */
    private static final int UNSEARCHED = 3;

    @Mixin
    private TrainOptions options = new TrainOptions();

    @Mixin
    private CorpusOptions work = new CorpusOptions();

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "Each round reads a 64th of every file (default: ${DEFAULT-VALUE}).")
    private int rounds = 34;

    @Option(
            names = "--board-games",
            paramLabel = "N",
            description = "The most games over the board in a round (default: ${DEFAULT-VALUE}).")
    private int boardGames = 1_800;

    @Option(
            names = "--labelled-games",
            paramLabel = "N",
            description =
                    "Search N games online, N over the board and N/2 with deep scores (default: ${DEFAULT-VALUE}).")
    private int labelledGames = 600;

    @Override
    protected void check() {
        atLeast(1, rounds, "--rounds");
        atLeast(CorpusGame.BANDS, boardGames, "--board-games");
        atLeast(CorpusGame.BANDS, labelledGames, "--labelled-games");
        PolicyTraining.SOURCES.forEach(source -> options.file(source.file()));
    }

    @Override
    protected void run(Labeller labeller) throws IOException {
        Corpus corpus = work.corpus(options);
        Path folder = options.folder(HumanModel.NAME);
        String run = "human-" + rounds + "-" + boardGames + "-" + options.seed() + "-"
                + corpus.version(PolicyTraining.SOURCES);
        Path checkpoint = Files.createDirectories(work.folder()).resolve(run + ".safetensors.gz");
        Weights weights = new PolicyTraining(corpus, checkpoint, rounds, boardGames, options.seed())
                .run(this::progress)
                .rounded(BITS)
                .putAll(SearchStage.neutral());

        progress("Fitting the search's part");
        List<CorpusGame> online =
                corpus.validation(Source.LICHESS_CLOCKS).limit(labelledGames).toList();
        List<CorpusGame> board = Corpus.balanced(corpus.validation(Source.OTB), labelledGames);
        List<Decision> choices = decisions(
                Stream.concat(online.stream(), board.stream()).filter(game -> !heldOut(game)),
                weights,
                labeller.labels());
        weights.putAll(SearchStage.fitSearch(choices, options.seed()));

        progress("Calibrating the chance of a mistake");
        List<Decision> searched =
                decisions(scored(corpus, labelledGames / 2).filter(game -> !heldOut(game)), weights, labeller.labels());
        List<Decision> risks = new ArrayList<>(decisions(
                scored(corpus, UNSEARCHED * labelledGames / 2).filter(game -> !heldOut(game)), weights, null));
        risks.addAll(searched);
        weights.putAll(SearchStage.fitMistakes(risks, options.seed()));
        weights.write(folder.resolve(Weights.FILE));

        HumanReport report = new HumanReport();
        report.add("Lichess", decisions(online.stream().filter(TrainHuman::heldOut), weights, labeller.labels()));
        report.add("Over the board", decisions(board.stream().filter(TrainHuman::heldOut), weights, labeller.labels()));
        report.add(
                "With deep scores",
                decisions(scored(corpus, labelledGames / 2).filter(TrainHuman::heldOut), weights, labeller.labels()));
        options.write(card(labeller, report));
        result("Wrote " + folder + ". On validation games:\n\n" + report.moves() + "\n" + report.mistakes());
    }

    /** Games with deep scores, from the shards that the policy network reads last or not at all. */
    private static Stream<CorpusGame> scored(Corpus corpus, int count) {
        return Stream.of(Source.LICHESS_CLOCKS, Source.LICHESS_EVALS, Source.BROADCAST)
                .filter(corpus::has)
                .flatMap(source -> corpus.fromLastShard(source)
                        .filter(game -> game.winPercents().length > 0)
                        .limit(count / 3));
    }

    private static boolean heldOut(CorpusGame game) {
        return Math.floorMod(game.key() >> 16, HELD_OUT) == 0;
    }

    private static List<Decision> decisions(Stream<CorpusGame> games, Weights weights, @Nullable Labels labels) {
        HumanModel model = new HumanModel(weights);
        return games.flatMap(game -> Decision.of(game, model, labels).stream()).toList();
    }

    private ModelCard card(Labeller labeller, HumanReport report) {
        return new ModelCard(
                HumanModel.NAME,
                HumanModel.FORMAT,
                "A network scores each legal move from categorical features of the board and the move, for all levels at once ("
                        + rounds + " rounds, each a 64th of the online files and " + boardGames
                        + " games over the board). Two small networks add the search's moves and calibrate the chance of a mistake."
                        + " The files' own scores are labels, never inputs. It holds no games.",
                Stream.concat(
                                PolicyTraining.SOURCES.stream(),
                                Stream.of(Source.BROADCAST).filter(work.corpus(options)::has))
                        .map(Source::credited)
                        .toList(),
                HumanModel.INPUTS,
                labeller.engineName(),
                labeller.nodeBudget(),
                options.seed(),
                report.forCard());
    }
}
