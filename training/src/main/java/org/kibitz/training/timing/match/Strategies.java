package org.kibitz.training.timing.match;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.feature.Material;
import org.kibitz.events.GameTags;
import org.kibitz.models.ModelFiles;
import org.kibitz.timing.TimingFold;
import org.kibitz.timing.TimingState;
import org.kibitz.timing.outlook.ClockModel;
import org.kibitz.timing.plan.Control;
import org.kibitz.timing.plan.Level;
import org.kibitz.timing.plan.Plan;
import org.kibitz.timing.plan.Planner;

/** The strategies by name. */
public final class Strategies {
    public static final String NAMES = "even[:MOVES], linear, hyatt, plan[:LINES], network or served";

    private static final Pattern NAME = Pattern.compile("(even|plan)(?::([1-9]\\d{0,3}))?|linear|hyatt|network|served");
    private static final int USUAL_MOVES = 60;

    /** Hyatt's rule needs the moves to the next control, and sudden death has none. */
    private static final int HYATT_MOVES = 30;

    private final ModelFiles models;
    private final Control control;
    private final int rating;

    public Strategies(ModelFiles models, Control control, int rating) {
        this.models = models;
        this.control = control;
        this.rating = rating;
    }

    public static void check(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("There is no strategy " + name + ". Choose " + NAMES + ".");
        }
    }

    /** Any but {@code network}, which must be trained first. */
    public Strategy named(String name) {
        check(name);
        String[] parts = name.split(":", -1);
        Integer number = parts.length > 1 ? Integer.valueOf(parts[1]) : null;
        return switch (parts[0]) {
            case "even" ->
                board -> (double) control.baseMs() / requireNonNullElse(number, USUAL_MOVES) + control.incrementMs();
            case "linear" ->
                board -> board.clockMs() / (Material.expectedPlies(Material.total(board.position())) / 2)
                        + control.incrementMs();
            case "hyatt" ->
                board -> (2 - Math.min(board.movesOutOfBook(), 10) / 10.0) * board.clockMs() / HYATT_MOVES
                        + control.incrementMs();
            case "plan" -> plan(requireNonNullElse(number, Planner.USUAL_LINES));
            case "served" -> new Served(TimingFold.load(models));
            default -> throw new IllegalArgumentException("The " + name + " strategy must be trained first.");
        };
    }

    private Strategy plan(int lines) {
        Plan plan = new Planner(ClockModel.load(models).curves()).of(control, Level.of(rating), lines);
        return board -> (double) plan.perMoveMs(board.position().fullmoveNumber());
    }

    /** Spends the mean that the think-time model predicts of a person. */
    private static final class Served implements Strategy {
        private final TimingFold fold;
        private @Nullable Board followed;
        private TimingState state;
        private int plies;

        Served(TimingFold fold) {
            this.fold = fold;
            this.state = fold.initial(GameTags.NONE);
        }

        @Override
        public double thinkMs(Board board) {
            if (!board.equals(followed)) {
                followed = board;
                state = fold.initial(board.tags());
                plies = 0;
            }
            for (; plies < board.records().size(); plies++) {
                state = fold.step(board.tags(), state, board.records().get(plies))
                        .state();
            }
            return state.predicted() == null ? 0 : (double) state.predicted().meanMs();
        }
    }
}
