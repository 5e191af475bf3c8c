package org.kibitz.cli.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.cli.Console;
import org.kibitz.engine.Engines;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kibitz bench}. */
@Command(
        name = "bench",
        description =
                "Measure speed, latency and memory on real games, beside the bare engine and a python-chess script.")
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
    int warmUp = 160_000;

    @Option(names = "--engine", paramLabel = "PATH", description = "The UCI engine (default: the Stockfish found).")
    String engine = Engines.AUTO;

    @Option(
            names = "--python",
            paramLabel = "PATH",
            description = "A Python that has python-chess (default: ${DEFAULT-VALUE}).")
    String python = "python3";

    @Option(
            names = "--parts",
            paramLabel = "PART",
            split = ",",
            description =
                    "What to measure: quick, cached, none, memory (default: all). cached and none bring quick with them.")
    Set<Part> parts = EnumSet.allOf(Part.class);

    @Option(
            names = "--live-seconds",
            paramLabel = "N",
            description = "The length of each run of live moves (default: ${DEFAULT-VALUE}).")
    int liveSeconds = 60;

    @Option(
            names = "--live-games",
            paramLabel = "N",
            description = "The live games of the soak (default: ${DEFAULT-VALUE}).")
    int liveGames = 5_000;

    @Option(
            names = "--soak-seconds",
            paramLabel = "N",
            description = "The length of the soak (default: ${DEFAULT-VALUE}).")
    int soakSeconds = 120;

    @Option(
            names = "--soak-rate",
            paramLabel = "N",
            description = "Moves a second in the soak (default: ${DEFAULT-VALUE}).")
    int soakRate = 300;

    enum Part {
        QUICK,
        CACHED,
        NONE,
        MEMORY
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (IntStream.of(moves, liveSeconds, liveGames, soakSeconds, soakRate).anyMatch(each -> each < 1)
                || warmUp < 0) {
            throw new IllegalArgumentException("--warm-up must be 0 or more, and every other number 1 or more.");
        }
        Path program = Engines.find(engine)
                .orElseThrow(() -> new IOException(
                        "The benchmark needs Stockfish. Install it (apt install stockfish) or pass --engine PATH."));
        Report report = new Report();
        try (GameSupply supply = supply();
                Writer out = Console.results()) {
            try {
                measure(new Benchmark(supply, program, moves, warmUp, report));
            } finally {
                // After a failure, the measurements made so far are still printed.
                out.write(report.toString());
            }
        }
        return 0;
    }

    private void measure(Benchmark benchmark) throws IOException, InterruptedException {
        if (!parts.equals(Set.of(Part.MEMORY))) {
            double capacity = benchmark.quick();
            if (parts.contains(Part.CACHED)) {
                benchmark.cached(new PythonBaseline(python), capacity, Duration.ofSeconds(liveSeconds));
            }
            if (parts.contains(Part.NONE)) {
                benchmark.withoutEngine(capacity);
            }
        }
        if (parts.contains(Part.MEMORY)) {
            benchmark.memory(liveGames, soakRate, Duration.ofSeconds(soakSeconds));
        }
    }

    private GameSupply supply() throws IOException {
        Path games = file;
        if (games == null) {
            return new GameSupply(
                    () -> PgnReader.of(requireNonNull(BenchCommand.class.getResourceAsStream(SAMPLES)), "samples"),
                    "samples");
        }
        if (Files.readAttributes(games, BasicFileAttributes.class).isOther()) {
            throw new IOException(
                    games + " is a pipe or a device. The benchmark reads its games several times, so save them first.");
        }
        return new GameSupply(() -> PgnReader.open(games), games.toString());
    }
}
