package org.kibitz.timing.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a plan is asked for. It has a control, a player or both. */
public record PlanQuery(
        @Nullable Control control,
        @Nullable Integer rating,
        @Nullable String player,
        int lines) {
    private static final int HIGHEST_RATING = 4_000;

    public PlanQuery {
        Planner.checkLines(lines);
        if (control == null && player == null) {
            throw new IllegalArgumentException("a plan needs a time control, such as 180+2, or a player");
        }
        if (rating != null && (rating < 0 || rating > HIGHEST_RATING)) {
            throw new IllegalArgumentException("a rating is from 0 to " + HIGHEST_RATING + ", not " + rating);
        }
    }

    /** An empty text counts as missing. */
    public static PlanQuery parse(
            @Nullable String control, @Nullable String rating, @Nullable String player, @Nullable String lines) {
        return new PlanQuery(
                control == null || control.isBlank() ? null : Control.parse(control),
                number(rating, "rating"),
                player == null || player.isBlank() ? null : player.strip(),
                requireNonNullElse(number(lines, "lines"), Planner.USUAL_LINES));
    }

    /** @param habits asked only for a player's plan */
    public Plan answer(Planner planner, Function<String, PlayerCurves> habits) {
        return player == null
                ? planner.of(requireNonNull(control), Level.of(rating), lines)
                : planner.of(player, habits.apply(player).curve(control, rating), lines);
    }

    private static @Nullable Integer number(@Nullable String text, String name) {
        if (text == null || text.isBlank()) {
            return null;
        }
        if (!text.matches("-?\\d{1,9}")) {
            throw new IllegalArgumentException(name + " must be a whole number, not " + MessageText.of(text));
        }
        return Integer.valueOf(text);
    }
}
