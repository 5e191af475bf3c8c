package org.kibitz.cli.match;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.kibitz.engine.Engines;
import org.kibitz.events.Side;
import org.kibitz.models.ModelFiles;
import org.kibitz.timing.plan.Control;
import org.kibitz.training.DataOptions;
import org.kibitz.training.Table;
import org.kibitz.training.study.timing.Design;
import org.kibitz.training.study.timing.Networks;
import org.kibitz.training.timing.Ending;
import org.kibitz.training.timing.Terminal;
import org.kibitz.training.timing.match.Board;
import org.kibitz.training.timing.match.Match;
import org.kibitz.training.timing.match.MatchEngine;
import org.kibitz.training.timing.match.Meter;
import org.kibitz.training.timing.match.Standing;
import org.kibitz.training.timing.match.Strategies;
import org.kibitz.training.timing.match.Strategy;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kibitz match}. */
@Command(
        name = "match",
        description = "Play engine against engine, each side's time set by a strategy.",
        footerHeading = "%nWhat each strategy spends on a move:%n",
        footer = {
            "  even[:MOVES]  the starting time / MOVES (60), plus the increment",
            "  linear        the clock / half the expected plies, plus the increment (Vuckovic and Solak)",
            "  hyatt         the clock / 30, up to doubled in the ten moves after the book, plus the increment",
            "  plan[:LINES]  what the level's plan of so many lines (3) gives this move",
            "  network       what Burduli and Wu's network predicts; it is first trained from --data",
            "  served        the served model's mean, without engine or network features"
        },
        mixinStandardHelpOptions = true)
public final class MatchCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Mixin
    private DataOptions data = new DataOptions();

    @Parameters(arity = "2", paramLabel = "STRATEGY", description = "Two of " + Strategies.NAMES + ".")
    private List<String> names = new ArrayList<>();

    @Option(names = "--games", paramLabel = "N", description = "(default: ${DEFAULT-VALUE})")
    private int games = 10;

    @Option(names = "--time-control", paramLabel = "SECONDS[+INC]", description = "(default: ${DEFAULT-VALUE})")
    private String timeControl = "180+0";

    @Option(names = "--speed", paramLabel = "N", description = "Run the clocks N times as fast (default: 1).")
    private @Nullable Double speed;

    @Option(
            names = "--nodes-per-second",
            paramLabel = "N",
            description = "Charge a second for N nodes, not for real time. Load then changes nothing.")
    private @Nullable Integer nodesPerSecond;

    @Option(names = "--skill", paramLabel = "0..20", description = "Both engines' level (default: ${DEFAULT-VALUE}).")
    private int skill = MatchEngine.FULL_SKILL;

    @Option(
            names = "--rating",
            paramLabel = "N",
            description = "Whose habits plan, network and served copy (default: ${DEFAULT-VALUE}).")
    private int rating = 2200;

    @Option(
            names = "--most",
            paramLabel = "SHARE",
            description = "The most of the clock that one move gets; 1 for no limit (default: ${DEFAULT-VALUE}).")
    private double mostShare = Match.USUAL_MOST_SHARE;

    @Option(names = "--pgn", paramLabel = "FILE", description = "Add the games to this file.")
    private @Nullable Path pgn;

    @Option(names = "--push", paramLabel = "URL", description = "Send the moves to the Kibitz at this address.")
    private @Nullable String push;

    @Option(names = "--engine", paramLabel = "PATH", description = "(default: the Stockfish found)")
    private String engine = Engines.AUTO;

    @Option(names = "--models", paramLabel = "DIR", description = "Use the models in this folder.")
    private @Nullable Path models;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the openings (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    private final Instant began = Instant.now();
    private @Nullable MatchFeed feed;
    private boolean reached;
    private boolean missedAGame;

    @Override
    public Integer call() throws IOException, InterruptedException {
        check();
        Control control = Control.parse(timeControl);
        Meter meter = nodesPerSecond != null
                ? new Meter.Nodes(nodesPerSecond)
                : new Meter.Wall(requireNonNullElse(speed, 1.0));
        feed = push == null
                ? null
                : new MatchFeed(push, System.getenv("KIBITZ_DASHBOARD_TOKEN"), began, requireNonNullElse(speed, 1.0));
        Path program = MatchEngine.find(engine);
        Strategies strategies = new Strategies(ModelFiles.of(Optional.ofNullable(models)), control, rating);
        String first = names.get(0);
        String second = names.get(1) + (names.get(1).equals(first) ? " (2)" : "");
        try (Networks networks = new Networks(data, Networks.USUAL_EPOCHS, seed, terminal::progress);
                MatchEngine one = new MatchEngine(program, meter, skill);
                MatchEngine other = new MatchEngine(program, meter, skill);
                Writer out = pgn == null
                        ? Writer.nullWriter()
                        : Files.newBufferedWriter(pgn, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            Standing total = new Match(control, rating, mostShare, games, seed)
                    .play(
                            new Match.Entrant(first, one, strategy(first, strategies, networks)),
                            new Match.Entrant(second, other, strategy(names.get(1), strategies, networks)),
                            board -> see(board, out))
                    .total();
            terminal.result(one.name() + " at skill " + skill + ", " + control + ", charged for " + meter + "\n");
            Table table = new Table("Strategy", "Wins", "Draws", "Losses", "Flags", "Elo (95% interval)");
            row(table, first, total);
            row(table, second, total.reversed());
            terminal.result(table + "\nThe difference is " + (total.withinChance() ? "within" : "beyond") + " chance.");
        }
        return missedAGame ? 1 : 0;
    }

    private void check() {
        names.forEach(Strategies::check);
        terminal.atLeast(1, games, "--games");
        terminal.atLeast(0, rating, "--rating");
        terminal.atLeast(1, requireNonNullElse(speed, 1.0), "--speed");
        terminal.atLeast(1, requireNonNullElse(nodesPerSecond, 1), "--nodes-per-second");
        if (names.size() != 2) {
            throw terminal.misuse("Name two strategies.");
        }
        if (speed != null && nodesPerSecond != null) {
            throw terminal.misuse("--speed is for real time, so it cannot go with --nodes-per-second.");
        }
        if (skill < 0 || skill > MatchEngine.FULL_SKILL) {
            throw terminal.misuse("--skill must be from 0 to " + MatchEngine.FULL_SKILL + ".");
        }
        if (!(mostShare > 0 && mostShare <= 1)) {
            throw terminal.misuse("--most must be above 0 and at most 1.");
        }
        if (Control.parse(timeControl).second() != null) {
            throw terminal.misuse("A match has one period, such as 60+1.");
        }
        if (Control.parse(timeControl).baseMs() == 0) {
            throw terminal.misuse("A match needs some time on the clock at the start.");
        }
    }

    private Strategy strategy(String name, Strategies strategies, Networks networks) throws IOException {
        return name.equals("network") ? networks.of(Design.PAPER).strategy(rating) : strategies.named(name);
    }

    private void see(Board board, Writer out) throws IOException, InterruptedException {
        Ending ending = board.ending();
        if (ending != null) {
            MatchPgn.write(out, board, began);
            out.flush();
            terminal.progress("Game " + board.tags().round() + " of " + games + ": " + MatchPgn.name(board, Side.WHITE)
                    + " against " + MatchPgn.name(board, Side.BLACK) + " " + board.result() + " by " + ending.words());
        }
        if (feed != null) {
            push(feed, board);
        }
    }

    /** A wrong address ends the match before its first move. A server that goes away later does not. */
    private void push(MatchFeed to, Board board) throws IOException, InterruptedException {
        try {
            to.send(board);
            reached = true;
        } catch (IOException e) {
            if (!reached) {
                throw e;
            }
            if (board.ending() != null) {
                missedAGame = true;
                terminal.progress("The end of game " + board.tags().round() + " was not sent. " + e.getMessage());
            }
        }
    }

    private static void row(Table table, String name, Standing standing) {
        table.row(
                name,
                String.valueOf(standing.wins()),
                String.valueOf(standing.draws()),
                String.valueOf(standing.losses()),
                String.valueOf(standing.flags()),
                standing.elo());
    }
}
