package org.kibitz.timing.plan;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameTags;
import org.kibitz.events.Player;
import org.kibitz.events.Profile.Scale;
import org.kibitz.events.Side;

/** Gathers one player's games by time control. */
public final class PlayerCurves {
    private final String player;
    private final Map<Control, CurveBuilder> tallies = new LinkedHashMap<>();
    private final Map<Control, Integer> ratings = new HashMap<>();
    private final Map<Control, Scale> scales = new HashMap<>();

    /** @param player an id such as {@code fide:1503014}, a producer's own id, or a name; in any case */
    public PlayerCurves(String player) {
        this.player = player;
    }

    /** Another player's game is passed over. */
    public void add(GameTags tags, ClockRecord sheet) {
        ClockRecord played = sheet.twoPeriods();
        Control whole = played.control();
        Control control = whole == null ? null : whole.firstPeriod();
        for (Side side : Side.values()) {
            Player listed = tags.player(side);
            if (control != null
                    && listed != null
                    && (player.equalsIgnoreCase(listed.id()) || player.equalsIgnoreCase(listed.name()))) {
                tallies.computeIfAbsent(control, key -> new CurveBuilder()).add(played, side, 1);
                scales.put(control, control.scale(tags.platform()));
                if (listed.rating() != null) {
                    ratings.put(control, listed.rating());
                }
            }
        }
    }

    /**
     * @param control null for the one with the most games
     * @param rating null for the one last listed at that control
     * @throws NoGames saying which controls there are games of
     */
    public Curve curve(@Nullable Control control, @Nullable Integer rating) {
        List<Curve> curves = tallies.entrySet().stream()
                .flatMap(each -> Stream.ofNullable(each.getValue()
                        .curve(
                                each.getKey(),
                                requireNonNull(scales.get(each.getKey())),
                                Level.of(rating != null ? rating : ratings.get(each.getKey())))))
                .sorted(Comparator.comparingInt(Curve::games).reversed())
                .toList();
        if (curves.isEmpty()) {
            throw new NoGames("there is no game with clocks by " + MessageText.of(player));
        }
        return curves.stream()
                .filter(curve ->
                        control == null || curve.control().firstPeriod().equals(control.firstPeriod()))
                .findFirst()
                .orElseThrow(() -> new NoGames(MessageText.of(player) + " has no game at " + control + ", only at "
                        + curves.stream()
                                .map(curve -> curve.control().toString())
                                .collect(Collectors.joining(", "))));
    }

    /** There is nothing to make the plan from. */
    public static final class NoGames extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        NoGames(String message) {
            super(message);
        }
    }
}
