package org.kibitz.eval.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;

/** One bare engine process with the settings of {@link QuickSearch}: no queue, cache or restart. For one thread. */
public final class UciEngine implements AutoCloseable {
    /** Over a thousand times a quick search's usual time, so that a busy machine is not taken for a hung engine. */
    static final Duration DEADLINE = Duration.ofSeconds(10);

    /** At a low priority, an engine may load with a sliver of a core while every service starts beside it. */
    private static final Duration YIELDING_START = Duration.ofMinutes(1);

    private static final String NAME_PREFIX = "id name ";
    private static final long LONGEST_PAUSE_NANOS = 2_500_000;

    private final EngineProcess process;
    private final Duration deadline;
    private String name = "unnamed engine";
    private boolean chess960;
    private long began;
    private long lastNanos;

    private UciEngine(EngineProcess process, Duration deadline) {
        this.process = process;
        this.deadline = deadline;
    }

    /** @throws EngineException if the program cannot be run or does not speak UCI */
    public static UciEngine start(Path program) {
        return start(program, DEADLINE);
    }

    static UciEngine start(Path program, Duration deadline) {
        return start(List.of(), program, QuickSearch.OPTIONS, deadline);
    }

    /** @param launcher the words to put before the program, to lower its priority */
    static UciEngine start(List<String> launcher, Path program, String options, Duration deadline) {
        List<String> command = new ArrayList<>(launcher);
        command.add(program.toAbsolutePath().toString());
        try {
            UciEngine engine = new UciEngine(new EngineProcess(command), deadline);
            engine.greet(options, launcher.isEmpty() ? deadline : YIELDING_START);
            return engine;
        } catch (EngineException e) {
            throw new EngineException(program + " is not a working UCI engine: " + e.getMessage() + ".", e);
        }
    }

    /** As the engine gives it, such as {@code Stockfish 15.1}. */
    public String name() {
        return name;
    }

    /**
     * Searches and waits. Gives null for checkmate and stalemate.
     *
     * @throws EngineException if the engine dies, hangs or answers with rubbish; it is then of no more use
     */
    public @Nullable SearchResult search(Position position) {
        begin(position, QuickSearch.key(position));
        SearchOutput output = await();
        return output.foundNoMove() && position.legalMoves().isEmpty() ? null : output.resultFor(position);
    }

    void begin(Position position, String key) {
        begin(position, QuickSearch.commands(key), deadline);
    }

    void begin(Position position, String commands, Duration allowed) {
        // Only castling differs, and without it the key does not tell the two games apart.
        boolean needs960 = position.isChess960() && position.castlingRooks() != 0;
        String option = needs960 == chess960 ? "" : "setoption name UCI_Chess960 value " + needs960 + "\n";
        chess960 = needs960;
        began = System.nanoTime();
        process.ask(option + commands, allowed);
    }

    SearchOutput await() {
        // Most lines come early in a search, and waking for each of them would take the core from the engine.
        LockSupport.parkNanos(began + Math.min(lastNanos / 2, LONGEST_PAUSE_NANOS) - System.nanoTime());
        SearchOutput output = new SearchOutput();
        readUntil(output::accept);
        lastNanos = System.nanoTime() - began;
        return output;
    }

    void readUntil(Predicate<String> endsSearch) {
        boolean done = false;
        while (!done) {
            done = endsSearch.test(process.readLine());
        }
        process.answered();
    }

    /** Asks for the search under way to end. Another thread may call it while this one reads. */
    void stop() {
        process.ask("stop\n", deadline);
    }

    /** Lifts the deadline of a {@link #stop} that came when the search had ended anyway. */
    void rest() {
        process.answered();
    }

    /** Kills the process. Any thread may call it. */
    @Override
    public void close() {
        process.close();
    }

    private void greet(String options, Duration allowed) {
        try {
            exchange("uci\n", "uciok", allowed);
            exchange(options + "isready\n", "readyok", allowed);
        } catch (EngineException e) {
            close();
            throw e;
        }
    }

    private void exchange(String commands, String answer, Duration allowed) {
        process.ask(commands, allowed);
        for (String line = process.readLine(); !line.equals(answer); line = process.readLine()) {
            if (line.startsWith(NAME_PREFIX)) {
                name = line.substring(NAME_PREFIX.length())
                        .replaceAll("\\p{Cntrl}", " ")
                        .strip();
            }
        }
        process.answered();
    }
}
