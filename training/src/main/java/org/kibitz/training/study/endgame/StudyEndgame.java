package org.kibitz.training.study.endgame;

import ai.djl.ndarray.NDManager;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.models.endgame.EndgamePosition;
import org.kibitz.models.endgame.Ending;
import org.kibitz.models.endgame.Tables;
import org.kibitz.training.DataOptions;
import org.kibitz.training.Table;
import org.kibitz.training.endgame.Choices;
import org.kibitz.training.endgame.EndgameReport;
import org.kibitz.training.endgame.Playout;
import org.kibitz.training.endgame.TablePositions;
import org.kibitz.training.network.Djl;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code kibitz study endgame}. */
@Command(
        name = "endgame",
        mixinStandardHelpOptions = true,
        description = "Repeat Si and Tang's three endgame networks, and test them beyond their training pairs."
                + " It needs no games.")
@SuppressWarnings("NullAway.Init")
public final class StudyEndgame implements Callable<Integer> {
    private static final int MOST_PAIRS = 50_000;

    @Spec
    CommandSpec spec;

    /** Unused, but every study takes it. */
    @Mixin
    DataOptions options = new DataOptions();

    @Option(names = "--pairs", paramLabel = "N", description = "Training pairs (default: ${DEFAULT-VALUE}).")
    int count = 1000;

    @Option(names = "--iterations", paramLabel = "N", description = "Passes over them (default: ${DEFAULT-VALUE}).")
    int iterations = 35_000;

    @Option(names = "--ending", paramLabel = "KQK|KRK|KPK", description = "Study only this one (default: all).")
    @Nullable
    Ending only;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds all chance (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Override
    public Integer call() {
        if (count < 1 || count > MOST_PAIRS || iterations < 1) {
            throw new ParameterException(
                    spec.commandLine(), "--pairs must be from 1 to " + MOST_PAIRS + ", and --iterations at least 1.");
        }
        Table training = new Table(
                "Ending",
                "Network",
                "Method",
                "Searches that gained",
                "Error",
                "Paper's error",
                "Pairs right %",
                "Games replayed %");
        Table beyond = new Table(
                "Ending", "Method", "Unseen", "Legal %", "Keeps the win %", "Best move %", "Mates best defence %");
        for (Ending ending : only == null ? List.of(Ending.values()) : List.of(only)) {
            study(ending, training, beyond);
        }
        PrintWriter out = spec.commandLine().getOut();
        out.println("On the " + Table.number(count, 0) + " training pairs, after " + Table.number(iterations, 0)
                + " iterations (the paper: 1,000 and about 35,000)");
        out.println();
        out.println(training);
        out.println("On all other won positions, which the paper does not test");
        out.println();
        out.print(beyond);
        out.flush();
        return 0;
    }

    private void study(Ending ending, Table training, Table beyond) {
        Pairs pairs = Pairs.draw(ending, count, seed);
        List<EndgamePosition> won = TablePositions.won(ending);
        List<EndgamePosition> unseen =
                won.stream().filter(setup -> !pairs.moves().containsKey(setup)).toList();
        for (boolean hybrid : List.of(false, true)) {
            String method = hybrid ? "hybrid" : "back-propagation";
            spec.commandLine().getErr().println("Training " + ending + ", " + method);
            try (NDManager manager = Djl.newManager()) {
                PaperNetwork network = new PaperNetwork(manager, ending, pairs.moves(), seed);
                String searches = train(network, hybrid);
                Choices choices = network.choose(won);
                Function<EndgamePosition, @Nullable Move> player = tableAfterPromotion(ending, choices);
                training.row(
                        ending.name(),
                        PaperCoding.INPUTS + "-" + PaperCoding.hidden(ending) + "-" + PaperCoding.outputs(ending),
                        method,
                        searches,
                        Table.number(network.error(), 4),
                        hybrid ? "below 0.01" : "much higher",
                        EndgameReport.cell(
                                List.copyOf(pairs.moves().keySet()),
                                setup -> pairs.teaches(setup, choices.apply(setup))),
                        EndgameReport.cell(pairs.starts(), new Playout(player, Pairs::reply)::mates));
                beyond.row(
                        ending.name(),
                        method,
                        Table.number(unseen.size(), 0),
                        EndgameReport.cell(unseen, setup -> choices.apply(setup) != null),
                        EndgameReport.cell(unseen, choices::keepsResult),
                        EndgameReport.cell(unseen, choices::isBest),
                        EndgameReport.cell(unseen, Playout.againstBestDefence(player)::mates));
            }
        }
    }

    /** Gives the searches that found a lower error, out of those made. */
    private String train(PaperNetwork network, boolean hybrid) {
        if (!hybrid) {
            IntStream.range(0, iterations).forEach(iteration -> network.descend());
            return "";
        }
        Hybrid.Searches searches = Hybrid.train(network, iterations);
        return searches.found() + " of " + searches.made();
    }

    /** The pawn's network has done its part once the pawn has queened with the win in hand. */
    private static Function<EndgamePosition, @Nullable Move> tableAfterPromotion(Ending ending, Choices choices) {
        return setup -> setup.ending() == ending
                ? choices.apply(setup)
                : Tables.bestMoves(setup).get(0);
    }
}
