package org.kibitz.training.timing.match;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Uci;
import org.kibitz.engine.Engines;
import org.kibitz.events.PlyRecord;
import org.kibitz.training.timing.match.Searcher.Reply;

/** A UCI engine that plays whole games, on one thread. It ends by itself when its input closes. */
public final class MatchEngine implements Searcher {
    public static final int FULL_SKILL = 20;

    private static final Duration GREETING = Duration.ofSeconds(60);
    private static final Pattern NODES = Pattern.compile("^info (?!string).*\\bnodes (\\d{1,18})");

    private final Path program;
    private final Meter meter;
    private final Process process;
    private final BufferedReader output;
    private String name = "unnamed engine";
    private boolean hasSkill;
    private long nodes;

    /** @param skill Stockfish's Skill Level; below {@link #FULL_SKILL} it picks weaker moves at random */
    public MatchEngine(Path program, Meter meter, int skill) throws IOException {
        this.program = program;
        this.meter = meter;
        process = new ProcessBuilder(program.toAbsolutePath().toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        output = process.inputReader(StandardCharsets.ISO_8859_1);
        ask("uci\n", "uciok", GREETING);
        if (skill < FULL_SKILL && !hasSkill) {
            throw failure("it has no Skill Level", null);
        }
        String level = hasSkill ? "setoption name Skill Level value " + skill + "\n" : "";
        ask("setoption name Threads value 1\n" + level + "isready\n", "readyok", GREETING);
    }

    /** @param setting {@code auto} or a path */
    public static Path find(String setting) {
        return Engines.find(setting)
                .orElseThrow(() -> new IllegalArgumentException(
                        "A match needs Stockfish. Install it (apt install stockfish) or pass --engine PATH."));
    }

    public String name() {
        return name;
    }

    @Override
    public void newGame() {
        ask("ucinewgame\nisready\n", "readyok", GREETING);
    }

    @Override
    public Reply search(Board board, double thinkMs) {
        String moves = board.records().stream().map(PlyRecord::uci).collect(Collectors.joining(" "));
        nodes = 0;
        long began = System.nanoTime();
        String answer = ask(
                "position startpos moves " + moves + "\ngo " + meter.limit(thinkMs) + "\n",
                "bestmove ",
                meter.patience(thinkMs));
        long chargeMs = meter.chargeMs(nodes, System.nanoTime() - began);
        try {
            return new Reply(Uci.parse(board.position(), answer.split(" +", -1)[1]), chargeMs);
        } catch (MoveException e) {
            throw failure("its move cannot be played: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }

    /** A read from a pipe cannot time out, so an engine that overruns is killed, which ends the read. */
    @SuppressWarnings("FutureReturnValueIgnored") // Closing cannot fail.
    private String ask(String commands, String answer, Duration patience) {
        CompletableFuture<Boolean> late =
                new CompletableFuture<Boolean>().completeOnTimeout(true, patience.toMillis(), TimeUnit.MILLISECONDS);
        late.thenAccept(overran -> {
            if (overran) {
                close();
            }
        });
        IOException cause = null;
        try {
            process.getOutputStream().write(commands.getBytes(StandardCharsets.ISO_8859_1));
            process.getOutputStream().flush();
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                if (line.strip().startsWith(answer)) {
                    return line.strip();
                }
                note(line);
            }
        } catch (IOException e) {
            cause = e;
        } finally {
            late.complete(false);
        }
        throw failure(late.join() ? "it gave no answer within " + patience.toSeconds() + " s" : "it ended", cause);
    }

    private void note(String line) {
        Matcher count = NODES.matcher(line);
        if (count.find()) {
            nodes = Long.parseLong(count.group(1));
        } else if (line.startsWith("id name ")) {
            name = line.substring("id name ".length()).strip();
        }
        hasSkill |= line.startsWith("option name Skill Level ");
    }

    private IllegalStateException failure(String what, @Nullable Exception cause) {
        close();
        return new IllegalStateException(program + " is not a working UCI engine: " + what + ".", cause);
    }
}
