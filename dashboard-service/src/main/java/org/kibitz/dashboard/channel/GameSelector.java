package org.kibitz.dashboard.channel;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Selects the game to show by a {@link Follow} rule, with hysteresis so that it does not switch too often. Not thread-safe. */
public final class GameSelector {
    private static final Duration MIN_ON_AIR = Duration.ofSeconds(20);
    private static final int EXCITEMENT_MARGIN = 10;

    private final Follow follow;
    private @Nullable String gameId;
    private Instant chosenAt = Instant.EPOCH;
    private @Nullable Instant overAt;

    /** In rising order of preference. A game that has been silent for longer than its clock allows is over. */
    public enum Progress {
        OVER,
        WAITING,
        UNDER_WAY
    }

    public record Candidate(
            String gameId, Progress progress, int excitement, Instant firstSeen, int round, int board) {}

    public GameSelector(Follow follow) {
        this.follow = follow;
    }

    public Follow follow() {
        return follow;
    }

    public @Nullable String gameId() {
        return gameId;
    }

    /**
     * @param matching the games that the rule allows
     * @param edited those that it allowed until their tags were edited
     * @return whether the choice changed
     */
    public boolean choose(List<Candidate> matching, List<Candidate> edited, Instant now) {
        List<Candidate> candidates = new ArrayList<>(matching);
        edited.stream().filter(each -> keepsPlace(each, matching)).forEach(candidates::add);
        Candidate best = candidates.stream().max(preference()).orElse(null);
        Candidate current = candidates.stream()
                .filter(each -> each.gameId().equals(gameId))
                .findAny()
                .orElse(null);
        if (current != null && best != null && stays(current, best, now)) {
            return false;
        }
        String before = gameId;
        gameId = best == null ? null : best.gameId();
        chosenAt = now;
        overAt = best != null && best.progress() == Progress.OVER ? Instant.EPOCH : null;
        return !Objects.equals(before, gameId);
    }

    /** An edited game on air is replaced only by one that now has its board or player, and no lower {@link Progress}. */
    private boolean keepsPlace(Candidate edited, List<Candidate> matching) {
        if (!edited.gameId().equals(gameId)) {
            return matching.isEmpty();
        }
        return follow.by() == Follow.By.EXCITEMENT
                || edited.progress() == Progress.OVER
                || matching.stream().allMatch(each -> each.progress().compareTo(edited.progress()) < 0);
    }

    private boolean stays(Candidate current, Candidate best, Instant now) {
        overAt = current.progress() == Progress.OVER ? requireNonNullElse(overAt, now) : null;
        if (current.equals(best) || (overAt != null && now.isBefore(overAt.plus(MIN_ON_AIR)))) {
            return true;
        }
        return follow.by() == Follow.By.EXCITEMENT
                && current.progress() == best.progress()
                && (now.isBefore(chosenAt.plus(MIN_ON_AIR))
                        || best.excitement() < current.excitement() + EXCITEMENT_MARGIN);
    }

    /**
     * Of the waiting pairings, prefers the next round's top board. Otherwise it prefers the newest game, and of those that
     * came in one file the latest round's.
     */
    private Comparator<Candidate> preference() {
        Comparator<Candidate> soonest = Comparator.comparingInt(Candidate::round)
                .thenComparing(Candidate::firstSeen)
                .thenComparingInt(Candidate::board)
                .reversed();
        Comparator<Candidate> newest = Comparator.comparing(Candidate::firstSeen)
                .thenComparingInt(Candidate::round)
                .thenComparingInt(each -> -each.board());
        return Comparator.comparing(Candidate::progress)
                .thenComparingInt(each -> follow.by() == Follow.By.EXCITEMENT ? each.excitement() : 0)
                .thenComparing(
                        (one, other) -> (one.progress() == Progress.WAITING ? soonest : newest).compare(one, other));
    }
}
