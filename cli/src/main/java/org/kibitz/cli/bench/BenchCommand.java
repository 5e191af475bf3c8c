package org.kibitz.cli.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.cli.Console;
import org.kibitz.cli.server.Ports;
import org.kibitz.cli.server.Server;
import org.kibitz.cli.server.ServerPlan;
import org.kibitz.eval.engine.Engines;
import org.kibitz.eval.engine.QuickSearch;
import org.kibitz.training.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kibitz bench}. */
@Command(
        name = "bench",
        description = "Measure moves a second through Kafka, beside the bare engine on the same positions.")
public final class BenchCommand implements Callable<Integer> {
    private static final String SAMPLES = "/kibitz-samples.pgn";

    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "A PGN file of finished games (default: the samples).")
    @Nullable
    Path file;

    @Option(
            names = "--moves",
            paramLabel = "N",
            description = "Take games until they have N moves (default: ${DEFAULT-VALUE}).")
    int moves = 10_000;

    @Option(
            names = "--warm-up",
            paramLabel = "N",
            description = "Play at least N moves before measuring (default: ${DEFAULT-VALUE}).")
    int warmUp = 50_000;

    @Option(names = "--engine", paramLabel = "PATH", description = "The UCI engine (default: the Stockfish found).")
    String engine = Engines.AUTO;

    private final int cores = Runtime.getRuntime().availableProcessors();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (moves < 1 || warmUp < 0) {
            throw new IllegalArgumentException("--moves must be 1 or more, and --warm-up 0 or more.");
        }
        Workload work = workload();
        Path program = Engines.find(engine)
                .orElseThrow(() -> new IOException(
                        "The benchmark needs Stockfish. Install it (apt install stockfish) or pass --engine PATH."));
        try (BareEngines bare = new BareEngines(program, cores)) {
            // The engines run while no service does, before and after, and their better time counts.
            Console.say("Timing the bare engine...");
            Duration before = bare.search(work.positions());
            Duration pipeline = throughKafka(work, program);
            Console.say("Timing the bare engine again...");
            Duration after = bare.search(work.positions());
            report(work, bare.name(), before.compareTo(after) < 0 ? before : after, pipeline);
        }
        return 0;
    }

    private Workload workload() throws IOException {
        String name = file == null ? "samples" : file.toString();
        try (PgnReader reader = file == null
                ? PgnReader.of(requireNonNull(BenchCommand.class.getResourceAsStream(SAMPLES)), name)
                : PgnReader.open(file)) {
            return Workload.read(reader, name, moves);
        }
    }

    private Duration throughKafka(Workload work, Path program) throws IOException, InterruptedException {
        Map<String, String> settings = Map.of(
                "kibitz.eval.engine", program.toString(),
                "kibitz.eval.engines", String.valueOf(cores),
                "kibitz.eval.cache-size", "0");
        try (Server server = new Server(new ServerPlan(Ports.LOOPBACK, 0, null, 0, null, settings))) {
            if (!server.awaitReady()) {
                throw new IOException("The services stopped before they were ready.");
            }
            try (Pipeline pipeline = new Pipeline(server)) {
                Console.say("Warming up...");
                for (int pass = 0; (long) pass * work.moves() < warmUp; pass++) {
                    pipeline.play(work.pass(pass + 1));
                }
                Console.say("Timing the pipeline...");
                return pipeline.play(work.pass(0));
            }
        }
    }

    private void report(Workload work, String engineName, Duration bare, Duration pipeline) throws IOException {
        Writer out = Console.results();
        out.write(Table.number(work.moves(), 0) + " moves of " + work.games().size() + " games; " + engineName + " at "
                + QuickSearch.NODES + " nodes; " + cores + " cores, " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ", Java " + Runtime.version().feature() + "\n\n");
        out.write(new Table("", "Moves/s", "Against the bare engine")
                .row("Bare engine", rate(work, bare), "")
                .row(
                        "Through Kafka, cache off",
                        rate(work, pipeline),
                        Table.number(100.0 * bare.toNanos() / pipeline.toNanos(), 0) + "%")
                .toString());
        out.flush();
    }

    private static String rate(Workload work, Duration time) {
        return Table.number(work.moves() * 1e9 / time.toNanos(), 0);
    }
}
