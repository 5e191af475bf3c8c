package org.kibitz.training.outcome;

import static org.kibitz.training.Table.number;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.kibitz.chess.Position;
import org.kibitz.engine.Probe;
import org.kibitz.engine.WinPercent;
import org.kibitz.eval.EngineScale;
import org.kibitz.events.Eval;
import org.kibitz.events.Json;
import org.kibitz.models.ModelCard;
import org.kibitz.models.ModelFiles;
import org.kibitz.training.Table;
import org.kibitz.training.TrainOptions;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.label.Labels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz train scale}. */
@Command(
        name = "scale",
        description = "Calibrate an engine's win percent against the deep scores in the Lichess files.")
final class TrainScale extends LabelJob {
    private static final int PLIES = 2;

    /** The slopes that are tried, in hundredths. */
    private static final int LEAST = 10;

    private static final int MOST = 1000;

    @Mixin
    TrainOptions options = new TrainOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games to take two positions from (default: ${DEFAULT-VALUE}).")
    int games = 3000;

    /** A quick score, and the win percent of the deep one. */
    record Pair(int cp, double winPercent) {}

    @Override
    void check() {
        atLeastOne(games, "--games");
        options.file(Shelves.ONLINE_TRAIN);
    }

    @Override
    void run(Labels labels) throws IOException {
        List<Pair> pairs = new ArrayList<>();
        for (Game game : Games.read(options.file(Shelves.ONLINE_TRAIN), games, Reference::isIn, this::progress)) {
            pairs.addAll(pairs(game, labels));
        }
        double slope = slope(pairs);
        Map<String, Double> slopes = new TreeMap<>(known().byEngine());
        slopes.put(labels.engineName(), slope);
        Files.writeString(
                options.folder(EngineScale.MODEL).resolve(EngineScale.FILE),
                Json.mapper().writerWithDefaultPrettyPrinter().writeValueAsString(new EngineScale.Slopes(slopes))
                        + "\n");
        options.write(new ModelCard(
                EngineScale.MODEL,
                EngineScale.FORMAT,
                "For each engine, the factor on its centipawns with the least squared error in win percent against deep scores",
                List.of(Shelves.ONLINE_TRAIN + " (Lichess, CC0)"),
                List.of("cp"),
                labels.engineName(),
                Probe.NODES,
                options.seed(),
                Map.of()));
        result(new Table("Engine", "Positions", "Slope", "RMS error at 1", "RMS error at the slope")
                .row(
                        labels.engineName(),
                        number(pairs.size(), 0),
                        number(slope, 2),
                        number(error(pairs, 1), 2),
                        number(error(pairs, slope), 2)));
    }

    static double slope(List<Pair> pairs) {
        if (pairs.isEmpty()) {
            throw new IllegalArgumentException(
                    "No position in " + Shelves.ONLINE_TRAIN + " has a score to compare with.");
        }
        int best = IntStream.rangeClosed(LEAST, MOST)
                .mapToObj(hundredths -> Map.entry(hundredths, error(pairs, hundredths / 100.0)))
                .min(Comparator.comparing(Map.Entry::getValue))
                .orElseThrow()
                .getKey();
        if (best == LEAST || best == MOST) {
            throw new IllegalArgumentException(
                    "No slope from 0.1 to 10 makes this engine's scores match the deep ones.");
        }
        return best / 100.0;
    }

    /** The other engines' slopes: those of an earlier run into the same folder, or else the shipped ones. */
    private EngineScale.Slopes known() throws IOException {
        Path folder = options.folder(EngineScale.MODEL);
        return EngineScale.Slopes.load(
                Files.exists(folder.resolve(EngineScale.FILE))
                        ? ModelFiles.in(folder.resolve(".."))
                        : ModelFiles.shipped());
    }

    private static List<Pair> pairs(Game game, Labels labels) {
        List<Position> positions = Reference.positions(game);
        List<Integer> plies = Spread.over(game, PLIES);
        List<Eval> evals = labels.score(plies.stream().map(positions::get).toList());
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < plies.size(); i++) {
            Double deep = Reference.winPercent(game, plies.get(i));
            Integer cp = evals.get(i).cp();
            if (deep != null && cp != null) {
                pairs.add(new Pair(cp, deep));
            }
        }
        return pairs;
    }

    private static double error(List<Pair> pairs, double slope) {
        return Math.sqrt(pairs.stream()
                .mapToDouble(pair -> WinPercent.ofCentipawns(slope * pair.cp()) - pair.winPercent())
                .map(error -> error * error)
                .average()
                .orElseThrow());
    }
}
