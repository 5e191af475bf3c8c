package org.kibitz.training.study.timing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.kibitz.engine.Engines;
import org.kibitz.events.Side;
import org.kibitz.timing.TimingFold;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.timing.DataFiles;
import org.kibitz.training.timing.Terminal;
import org.kibitz.training.timing.match.Match;
import org.kibitz.training.timing.match.MatchEngine;
import org.kibitz.training.timing.match.Meter;
import org.kibitz.training.timing.match.Searcher;
import org.kibitz.training.timing.match.Standing;
import org.kibitz.training.timing.match.Strategies;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz study timing}. */
@Command(
        name = "timing",
        description = "Repeat Burduli and Wu's networks and engine matches on time management.",
        mixinStandardHelpOptions = true)
public final class StudyTiming implements Callable<Integer> {
    private static final int RATING = 2200;
    private static final int WEAK_SKILL = 5;

    @Mixin
    private ScoreOptions options = new ScoreOptions();

    @Mixin
    private Terminal terminal = new Terminal();

    @Option(names = "--games", paramLabel = "N", description = "Games in each match (default: ${DEFAULT-VALUE}).")
    private int games = 20;

    @Option(
            names = "--nodes-per-second",
            paramLabel = "N",
            description = "The nodes that cost a second of the clock (default: ${DEFAULT-VALUE}).")
    private int nodesPerSecond = 300;

    @Option(names = "--epochs", paramLabel = "N", description = "For each network (default: ${DEFAULT-VALUE}).")
    private int epochs = Networks.USUAL_EPOCHS;

    @Option(names = "--engine", paramLabel = "PATH", description = "(default: the Stockfish found)")
    private String engine = Engines.AUTO;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds all but Table VII (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "PART",
            description = "Some of ${COMPLETION-CANDIDATES} (default: all).")
    private List<PaperTables.Part> parts = new ArrayList<>();

    private record Meeting(String first, String second, boolean weak) {
        Meeting swapped() {
            return new Meeting(/* first= */ second, /* second= */ first, weak);
        }
    }

    /** Each pairing once. Its place here seeds it, whichever parts are run. */
    private final List<Meeting> meetings = new ArrayList<>();

    private final Map<Meeting, Match.Outcome> played = new HashMap<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        terminal.atLeast(2, games, "--games");
        terminal.atLeast(1, nodesPerSecond, "--nodes-per-second");
        terminal.atLeast(1, epochs, "--epochs");
        if (games % 2 != 0) {
            throw terminal.misuse("--games must be even, so that each side has both colours.");
        }
        for (PaperTables.Experiment experiment : PaperTables.ALL) {
            for (PaperTables.Pairing pairing : experiment.pairings()) {
                Meeting meeting = new Meeting(pairing.white(), pairing.black(), experiment.weak());
                if (!meetings.contains(meeting) && !meetings.contains(meeting.swapped())) {
                    meetings.add(meeting);
                }
            }
        }
        List<PaperTables.Experiment> experiments =
                PaperTables.ALL.stream().filter(each -> wanted(each.part())).toList();
        Path unseen = wanted(PaperTables.Part.PREDICTIONS) ? options.file(DataFiles.TEST) : null;
        try (Networks networks = new Networks(options, epochs, seed, terminal::progress)) {
            if (!experiments.isEmpty()) {
                Path program = MatchEngine.find(engine);
                terminal.result("Matches of " + games + " games at " + Networks.CONTROL + ", charged for "
                        + new Meter.Nodes(nodesPerSecond) + ". Results are White's wins, draws and losses. Elo is that"
                        + " of the strategy named White, over both colours.\n");
                for (PaperTables.Experiment experiment : experiments) {
                    terminal.result(experiment.title() + "\n\n" + table(experiment, program, networks));
                }
            }
            if (unseen != null) {
                predict(Networks.games(unseen, terminal::progress), networks);
            }
        }
        return 0;
    }

    private boolean wanted(PaperTables.Part part) {
        return parts.isEmpty() || parts.contains(part);
    }

    private void predict(List<Game> unseen, Networks networks) throws IOException {
        Predictions predictions = new Predictions(unseen, TimingFold.load(options.models()));
        for (Design design : PaperTables.DESIGNS) {
            predictions.add(design, networks.of(design));
        }
        terminal.result("Networks trained on " + Table.number(networks.moves(Side.WHITE), 0) + " moves of White and "
                + Table.number(networks.moves(Side.BLACK), 0) + " of Black, and scored on "
                + Table.number(predictions.moves(), 0) + " moves of " + unseen.size() + " unseen games at "
                + Networks.CONTROL + "\n\n" + predictions.table());
    }

    private Table table(PaperTables.Experiment experiment, Path program, Networks networks)
            throws IOException, InterruptedException {
        Table table =
                new Table("White", "Black", "Paper", "by chance?", "Here", "Flags", "Elo (95% interval)", "by chance?");
        for (PaperTables.Pairing pairing : experiment.pairings()) {
            Match.Outcome outcome =
                    outcome(new Meeting(pairing.white(), pairing.black(), experiment.weak()), program, networks);
            Standing paper = pairing.paper();
            boolean itself = pairing.white().equals(pairing.black());
            table.row(
                    pairing.white(),
                    pairing.black(),
                    paper == null ? "-" : results(paper),
                    paper == null ? "-" : chance(paper),
                    results(outcome.asWhite()),
                    outcome.total().flags() + ":" + outcome.total().opponentsFlags(),
                    itself ? "-" : outcome.total().elo(),
                    chance(itself ? outcome.asWhite() : outcome.total()));
        }
        return table;
    }

    /** A pairing is played once, and read from both sides. */
    private Match.Outcome outcome(Meeting meeting, Path program, Networks networks)
            throws IOException, InterruptedException {
        if (!meetings.contains(meeting)) {
            Match.Outcome swapped = outcome(meeting.swapped(), program, networks);
            return new Match.Outcome(
                    swapped.asBlack().reversed(), swapped.asWhite().reversed());
        }
        Match.Outcome outcome = played.get(meeting);
        if (outcome == null) {
            terminal.progress("Playing " + meeting.first + " against " + meeting.second);
            Meter meter = new Meter.Nodes(nodesPerSecond);
            int skill = meeting.weak ? WEAK_SKILL : MatchEngine.FULL_SKILL;
            Match match = new Match(
                    Networks.CONTROL, RATING, Match.USUAL_MOST_SHARE, games, seed + meetings.indexOf(meeting));
            try (MatchEngine one = new MatchEngine(program, meter, skill);
                    MatchEngine other = new MatchEngine(program, meter, skill)) {
                outcome = match.play(
                        entrant(meeting.first, one, networks), entrant(meeting.second, other, networks), board -> {});
            }
            played.put(meeting, outcome);
        }
        return outcome;
    }

    private Match.Entrant entrant(String name, Searcher searcher, Networks networks) throws IOException {
        for (Design design : PaperTables.DESIGNS) {
            if (design.label().equals(name)) {
                return new Match.Entrant(name, searcher, networks.of(design).strategy(RATING));
            }
        }
        return new Match.Entrant(
                name, searcher, new Strategies(options.models(), Networks.CONTROL, RATING).named(name));
    }

    private static String results(Standing standing) {
        return standing.wins() + "-" + standing.draws() + "-" + standing.losses();
    }

    private static String chance(Standing standing) {
        return standing.withinChance() ? "yes" : "no";
    }
}
