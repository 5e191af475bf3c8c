package org.kibitz.dashboard.players;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Profile;
import org.kibitz.events.Ratings;

/**
 * Takes out of a profile what its reader may not see.
 *
 * @param early whether a game's result is still within its enforced delay
 * @param hidden whether a game must not be named
 */
public record ProfileFilter(Predicate<Profile.Entry> early, Predicate<Profile.Entry> hidden) {
    /** Null if no game is left. */
    public @Nullable Profile apply(Profile profile) {
        List<Profile.Pool> pools = profile.speeds().stream()
                .map(this::apply)
                .filter(pool -> !pool.history().isEmpty())
                .toList();
        int games = pools.stream().mapToInt(Profile.Pool::games).sum();
        return pools.isEmpty()
                ? null
                : new Profile(profile.id(), profile.version(), profile.name(), profile.title(), games, pools);
    }

    /** Every figure from an early game on would give its result away, so the pool is shown as it stood before it. */
    private Profile.Pool apply(Profile.Pool pool) {
        List<Profile.Entry> due =
                pool.history().stream().takeWhile(early.negate()).toList();
        List<Profile.Entry> shown = due.stream().filter(hidden.negate()).toList();
        int games = pool.games() - (pool.history().size() - shown.size());
        if (due.size() == pool.history().size()) {
            return new Profile.Pool(
                    pool.speed(), pool.scale(), games, pool.estimate(), pool.listed(), pool.classic(), shown);
        }
        Ratings.Range estimate = null;
        Integer listed = null;
        Integer classic = null;
        for (Profile.Entry entry : due) {
            estimate = entry.pooled();
            if (entry.listed() != null) {
                listed = entry.listed();
            }
            if (entry.classic() != null) {
                classic = (int) Math.round(entry.classic().after());
            }
        }
        return new Profile.Pool(pool.speed(), pool.scale(), games, estimate, listed, classic, shown);
    }
}
