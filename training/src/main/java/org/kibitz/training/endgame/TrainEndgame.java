package org.kibitz.training.endgame;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.kibitz.models.ModelCard;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.endgame.EndgameEncoder;
import org.kibitz.models.endgame.EndgamePosition;
import org.kibitz.models.endgame.Endgames;
import org.kibitz.models.endgame.Ending;
import org.kibitz.models.network.Weights;
import org.kibitz.training.Table;
import org.kibitz.training.TrainOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code kibitz train endgame}. */
@Command(
        name = "endgame",
        mixinStandardHelpOptions = true,
        description = "Train the networks for three-piece endings on the solved tables. It needs no games.")
@SuppressWarnings("NullAway.Init")
public final class TrainEndgame implements Callable<Integer> {
    private static final List<Integer> ATTACK = List.of(192, 128, 128);
    private static final List<Integer> DEFENCE = List.of(96, 64);

    @Spec
    CommandSpec spec;

    @Mixin
    TrainOptions options = new TrainOptions();

    @Option(
            names = "--steps",
            paramLabel = "N",
            description =
                    "Batches for each strong side's network; a lone king's gets half (default: ${DEFAULT-VALUE}).")
    int steps = 8000;

    @Override
    public Integer call() throws IOException {
        if (steps < 2) {
            throw new ParameterException(spec.commandLine(), "--steps must be at least 2.");
        }
        Path folder = options.folder(Endgames.NAME).toAbsolutePath();
        Weights weights = new Weights();
        for (Ending ending : Ending.values()) {
            weights.putAll(train(ending, true)).putAll(train(ending, false));
        }
        weights.write(folder.resolve(Weights.FILE));
        // The scores come from the networks as they are served, and loading them takes a card.
        options.write(card(Map.of()));
        Endgames endgames = Endgames.load(ModelFiles.in(Objects.requireNonNull(folder.getParent())));
        EndgameReport report = new EndgameReport(endgames);
        options.write(card(report.forCard()));
        PrintWriter out = spec.commandLine().getOut();
        out.print(report);
        out.flush();
        return 0;
    }

    private Weights train(Ending ending, boolean strongSide) {
        String name = ending.networkName(strongSide);
        List<EndgamePosition> setups = TablePositions.training(ending, strongSide);
        spec.commandLine()
                .getErr()
                .println("Training " + name + " on " + Table.number(setups.size(), 0) + " positions");
        return MoveFitter.fit(
                name, setups, strongSide ? ATTACK : DEFENCE, strongSide ? steps : steps / 2, options.seed());
    }

    private ModelCard card(Map<String, Double> scores) {
        String method = "For each ending, a ReLU network with hidden widths " + ATTACK
                + " for the strong side and one with "
                + DEFENCE + " for the lone king. Each reads the three men's geometry and plays the legal move with the"
                + " highest output, with no table and no search. AdamW, " + steps + " and " + steps / 2
                + " batches; one position in " + TablePositions.HOLD_OUT_ODDS + " is held out with its mirror images.";
        return new ModelCard(
                Endgames.NAME,
                Endgames.FORMAT,
                method,
                List.of("Kibitz's own retrograde tables of KQK, KRK and KPK"),
                EndgameEncoder.INPUTS,
                null,
                null,
                options.seed(),
                scores);
    }
}
