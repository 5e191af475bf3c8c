package org.kibitz.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;

/** One bare engine process, with no queue, cache or restart. For one thread. */
public final class UciEngine implements AutoCloseable {
    /** Over a thousand times a probe's usual time, so that a busy machine is not taken for a hung engine. */
    static final Duration DEADLINE = Duration.ofSeconds(10);

    /** At a low priority, an engine may load with a sliver of a core while every service starts beside it. */
    private static final Duration SLOW_START = Duration.ofMinutes(1);

    private static final String NAME_PREFIX = "id name ";
    private static final Pattern NODE_COUNT = Pattern.compile("^info (?!string).*\\bnodes (\\d{1,18})");
    private static final long LONGEST_PAUSE_NANOS = 2_500_000;
    private static final int NODES_PER_DEADLINE = 16_000;

    /** A table of 1 MB, which is quick to clear, serves up to this many nodes. */
    private static final int SMALL_HASH_NODES = 256_000;

    private static final int LARGE_HASH_MB = 16;
    private static final int MAX_OPTIONS = 1000;

    private final EngineProcess process;
    private final Duration deadline;
    private final List<String> optionLines = new ArrayList<>();
    private String name = "unnamed engine";
    private boolean chess960;
    private int lines = SearchLimits.PROBE.lines();
    private int hashMb = 1;
    private long began;
    private long lastNanos;

    /** A move in a game, and the nodes that the engine searched for it. */
    public record BestMove(Move move, long nodes) {}

    private UciEngine(EngineProcess process, Duration deadline) {
        this.process = process;
        this.deadline = deadline;
    }

    /**
     * With the settings of {@link Probe}.
     *
     * @throws EngineException if the program cannot be run or does not speak UCI
     */
    public static UciEngine start(Path program) {
        return start(program, DEADLINE);
    }

    /** For {@link #play}: one thread, and otherwise the engine's own settings. */
    public static UciEngine startForGames(Path program) {
        return start(List.of(), program, "setoption name Threads value 1\n", SLOW_START);
    }

    static UciEngine start(Path program, Duration deadline) {
        return start(List.of(), program, Probe.OPTIONS, deadline);
    }

    /** @param launcher the words to put before the program, to lower its priority */
    static UciEngine start(List<String> launcher, Path program, String options, Duration deadline) {
        List<String> command = new ArrayList<>(launcher);
        command.add(program.toAbsolutePath().toString());
        try {
            UciEngine engine = new UciEngine(new EngineProcess(command), deadline);
            engine.greet(options, launcher.isEmpty() ? deadline : SLOW_START);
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
     * Probes and waits. Gives null for checkmate and stalemate.
     *
     * @throws EngineException if the engine dies, hangs or answers with rubbish; it is then of no more use
     */
    public @Nullable SearchResult search(Position position) {
        begin(Search.probe(position));
        SearchOutput output = await();
        return output.foundNoMove() && position.legalMoves().isEmpty() ? null : output.raw(position, Probe.NODES);
    }

    /**
     * Searches a position that has a legal move, and waits.
     *
     * @throws EngineException if the engine dies, hangs or answers with rubbish; it is then of no more use
     */
    public SearchResult search(Search search) {
        begin(search);
        return finish(search);
    }

    /** False, with nothing sent, if the engine has no such option. */
    public boolean setOption(String option, int value) {
        boolean known = optionLines.stream().anyMatch(line -> line.startsWith("option name " + option + " "));
        if (known) {
            exchange("setoption name " + option + " value " + value + "\nisready\n", "readyok", deadline);
        }
        return known;
    }

    public void newGame() {
        exchange("ucinewgame\nisready\n", "readyok", deadline);
    }

    /**
     * Has the engine choose the next move of a game, with its hash table kept, and waits.
     *
     * @param moves those that lead from the initial position to {@code position}, as UCI
     * @param limit the arguments of {@code go}
     * @throws EngineException if the engine dies, overruns or plays an illegal move; it is then of no more use
     */
    public BestMove play(Position position, List<String> moves, String limit, Duration allowed) {
        try {
            begin(position, "position startpos moves " + String.join(" ", moves) + "\ngo " + limit + "\n", allowed);
            long nodes = 0;
            String line = process.readLine();
            for (; !line.startsWith("bestmove "); line = process.readLine()) {
                Matcher count = NODE_COUNT.matcher(line);
                nodes = count.find() ? Long.parseLong(count.group(1)) : nodes;
            }
            process.answered();
            return new BestMove(Uci.parse(position, line.split(" +", -1)[1]), nodes);
        } catch (EngineException | MoveException e) {
            throw new EngineException(name + " could not play a move: " + e.getMessage() + ".", e);
        }
    }

    /** Starts the first step. */
    void begin(Search search) {
        SearchLimits limits = search.limits();
        int hash = limits.maxNodes() > SMALL_HASH_NODES ? LARGE_HASH_MB : 1;
        String options = (limits.lines() == lines ? "" : "setoption name MultiPV value " + limits.lines() + "\n")
                + (hash == hashMb ? "" : "setoption name Hash value " + hash + "\n");
        lines = limits.lines();
        hashMb = hash;
        begin(
                search.root().position(),
                options + "ucinewgame\n" + step(search, limits.firstNodes()),
                allowed(limits.firstNodes()));
    }

    /** Waits for the step that was begun, and doubles the nodes until the score has settled or the limit is reached. */
    SearchResult finish(Search search) {
        Position position = search.root().position();
        SearchLimits limits = search.limits();
        if (limits.equals(SearchLimits.PROBE)) {
            return await().raw(position, limits.firstNodes());
        }
        SearchResult result = await().checked(position, limits.firstNodes(), null);
        while (!result.settled() && result.nodes() < limits.maxNodes()) {
            int more = Math.min(result.nodes(), limits.maxNodes() - result.nodes());
            begin(position, step(search, more), allowed(more));
            result = await().checked(position, result.nodes() + more, result);
        }
        return result;
    }

    private static String step(Search search, int nodes) {
        return "position fen " + search.root().key() + "\ngo nodes " + nodes + "\n";
    }

    private Duration allowed(int nodes) {
        return deadline.multipliedBy(1 + nodes / NODES_PER_DEADLINE);
    }

    void begin(Position position, String commands, Duration allowed) {
        // Only castling differs, and without it the key does not tell the two games apart.
        boolean needs960 = position.isChess960() && position.castlingRooks() != 0;
        String option = needs960 == chess960 ? "" : "setoption name UCI_Chess960 value " + needs960 + "\n";
        chess960 = needs960;
        began = System.nanoTime();
        process.ask(option + commands, allowed);
    }

    private SearchOutput await() {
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
            } else if (line.startsWith("option name ") && optionLines.size() < MAX_OPTIONS) {
                optionLines.add(line);
            }
        }
        process.answered();
    }
}
