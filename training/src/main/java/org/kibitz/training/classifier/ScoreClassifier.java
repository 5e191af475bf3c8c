package org.kibitz.training.classifier;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.models.classifier.PositionClassifier;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code kibitz score classifier}. */
@Command(
        name = "classifier",
        mixinStandardHelpOptions = true,
        description = "Score the position classifier on unseen games, beside material count.")
@SuppressWarnings("NullAway.Init")
public final class ScoreClassifier implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    ScoreOptions options = new ScoreOptions();

    @Override
    public Integer call() throws IOException {
        Path test = options.file(ScoredGames.TEST);
        List<Path> training = ScoredGames.TRAINING.stream().map(options::file).toList();
        PrintWriter out = spec.commandLine().getOut();
        PositionClassifier classifier = PositionClassifier.load(options.models());
        List<Scored> all = new ArrayList<>();
        ScoredGames.read(test, Integer.MAX_VALUE, spec.commandLine().getErr(), all::addAll);
        if (all.isEmpty()) {
            throw new IllegalArgumentException(test + " has no games with [%eval] scores.");
        }
        List<Scored> unseen = distinctAndAbsent(all, training);
        Table table = Accuracy.table();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long started = threads.getCurrentThreadCpuTime();
        Accuracy accuracy = Accuracy.ofNetwork(classifier, all);
        double seconds = (threads.getCurrentThreadCpuTime() - started) / 1e9;
        accuracy.addTo(table, "all", "classifier");
        Accuracy.ofMaterialCount(all).addTo(table, "all", "material count");
        Accuracy.ofNetwork(classifier, unseen).addTo(table, "distinct, not in training", "classifier");
        Accuracy.ofMaterialCount(unseen).addTo(table, "distinct, not in training", "material count");
        out.println("Position classifier on " + ScoredGames.TEST);
        out.println();
        out.print(table);
        out.println();
        out.println("Speed: " + Table.number(all.size() / seconds, 0)
                + " positions a second of one thread's processor time.");
        out.flush();
        return 0;
    }

    private List<Scored> distinctAndAbsent(List<Scored> test, List<Path> training) throws IOException {
        Map<Long, Scored> byHash = new LinkedHashMap<>();
        test.forEach(scored -> byHash.putIfAbsent(key(scored.position()), scored));
        for (Path file : training) {
            ScoredGames.read(
                    file,
                    Integer.MAX_VALUE,
                    spec.commandLine().getErr(),
                    game -> game.forEach(scored -> byHash.remove(key(scored.position()))));
        }
        return List.copyOf(byHash.values());
    }

    /** The network cannot tell a position from its twin with the colours swapped, so they count as one. */
    private static long key(Position position) {
        return (position.turn() == Color.WHITE ? position : position.mirrored()).hash();
    }
}
