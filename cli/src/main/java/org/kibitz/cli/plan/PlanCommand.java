package org.kibitz.cli.plan;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.kibitz.cli.export.GameInputs;
import org.kibitz.events.Json;
import org.kibitz.events.Terminations;
import org.kibitz.ingest.PgnEnding;
import org.kibitz.models.ModelFiles;
import org.kibitz.timing.outlook.ClockModel;
import org.kibitz.timing.plan.ClockRecord;
import org.kibitz.timing.plan.Control;
import org.kibitz.timing.plan.Plan;
import org.kibitz.timing.plan.PlanQuery;
import org.kibitz.timing.plan.Planner;
import org.kibitz.timing.plan.PlayerCurves;
import org.kibitz.training.Table;
import org.kibitz.training.timing.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz plan}. */
@Command(
        name = "plan",
        description = "Give the clock plan of a level, or of one player's games, as a few rules.",
        mixinStandardHelpOptions = true)
public final class PlanCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Mixin
    private GameInputs inputs = new GameInputs();

    @Option(
            names = "--time-control",
            paramLabel = "SECONDS[+INC]",
            description = "Such as 180+2 or 40/5400+30:1800+30 (default for a player: the one played most).")
    private @Nullable String control;

    @Option(names = "--rating", paramLabel = "N", description = "Chooses the level (default: any, or the player's).")
    private @Nullable Integer rating;

    @Option(names = "--player", paramLabel = "NAME", description = "Whose games to read from the files.")
    private @Nullable String player;

    @Option(names = "--lines", paramLabel = "K", description = "How many rules (default: ${DEFAULT-VALUE}).")
    private int lines = Planner.USUAL_LINES;

    @Option(names = "--json", description = "Print the plan as GET /api/plans gives it.")
    private boolean json;

    @Option(names = "--svg", paramLabel = "FILE", description = "Draw the plan against stronger players.")
    private @Nullable Path svg;

    @Option(names = "--models", paramLabel = "DIR", description = "Use the clock model in this folder.")
    private @Nullable Path models;

    @Override
    public Integer call() throws IOException, InterruptedException {
        String who = player != null ? player : inputs.onlyUser();
        if ((who == null) != inputs.isEmpty()) {
            throw terminal.misuse(
                    who == null
                            ? "Say whose plan with --player NAME."
                            : "Name the player's PGN files or chesscom:USER.");
        }
        PlanQuery query = new PlanQuery(control == null ? null : Control.parse(control), rating, who, lines);
        inputs.check(terminal);
        Planner planner = new Planner(
                ClockModel.load(ModelFiles.of(Optional.ofNullable(models))).curves());
        PlayerCurves habits = new PlayerCurves(requireNonNullElse(who, ""));
        boolean whole = inputs.read(terminal, (game, line) -> {
            PgnEnding ending = PgnEnding.of(game);
            if (ending.result() == null || Terminations.playedOut(ending.result(), ending.termination())) {
                habits.add(line.tags(), ClockRecord.of(line.moves()));
            }
        });
        Plan plan = query.answer(planner, name -> habits);
        terminal.result(json ? new String(Json.write(plan), StandardCharsets.UTF_8) : words(plan));
        if (svg != null) {
            Files.writeString(svg, new PlanChart(plan).svg());
        }
        return whole ? 0 : 1;
    }

    private static String words(Plan plan) {
        Plan.Basis basis = plan.basis();
        boolean borrowed = !basis.timeControl().equals(plan.timeControl())
                || !basis.level().equals(plan.level());
        return plan.timeControl() + ", " + PlanChart.who(plan) + " (from " + Table.number(basis.games(), 0)
                + (basis.games() == 1 ? " game" : " games")
                + (borrowed ? " at " + basis.timeControl() + ", " + PlanChart.level(basis.scale(), basis.level()) : "")
                + ")\n  "
                + String.join("\n  ", plan.rules())
                + (plan.stronger() == null ? "" : "\n\nStronger players: " + words(plan.stronger()));
    }
}
