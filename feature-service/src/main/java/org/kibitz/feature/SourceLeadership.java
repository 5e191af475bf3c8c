package org.kibitz.feature;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Update;

/**
 * Which of a game's sources may correct it. The others may only add to it.
 *
 * @param plies how much of the line the leader itself has given; it cannot take back what it has not reached
 * @param finished whether the leader itself has given a result
 * @param behindSince when another source got ahead of the leader, if the leader has not moved since
 * @param versions the highest version from each source, since each counts in its own way
 * @param released whether the leader was removed
 */
record SourceLeadership(
        String leader,
        int plies,
        boolean finished,
        Instant heardAt,
        @Nullable Instant behindSince,
        Map<String, Long> versions,
        boolean released) {
    private static final Duration STALL = Duration.ofMinutes(2);
    private static final Duration SILENCE = Duration.ofMinutes(10);
    private static final int MOST_VERSIONS = 16;

    static SourceLeadership first(String source, Instant now) {
        return new SourceLeadership(source, 0, false, now, null, Map.of(), false);
    }

    boolean outdated(Update update) {
        return update.version() != null && update.version() < versions.getOrDefault(update.source(), Long.MIN_VALUE);
    }

    boolean ledBy(Update update) {
        return leader.equals(update.source());
    }

    /**
     * Hands the lead to this update's source if the leader has stalled. Being first with a new move after a long
     * silence is not enough: the player was thinking, and the leader is about to say the same.
     */
    SourceLeadership contested(Update update, boolean hasResult, GameMetadata game, Instant now) {
        boolean stalled = behindSince != null && !now.isBefore(behindSince.plus(STALL));
        boolean gone = !ahead(update, hasResult) && !now.isBefore(heardAt.plus(SILENCE));
        return !ledBy(update) && (stalled || gone || released)
                ? new SourceLeadership(update.source(), game.plies(), game.ending() != null, now, null, versions, false)
                : this;
    }

    /** @param reached the plies of the line that the update confirms */
    SourceLeadership after(Update update, boolean hasResult, int reached, int lineSize, Instant now) {
        Map<String, Long> seen = versionsWith(update);
        if (!ledBy(update)) {
            Instant since = behindSince == null && ahead(update, hasResult) ? now : behindSince;
            return new SourceLeadership(leader, plies, finished, heardAt, since, seen, released);
        }
        int given = update.complete() ? reached : Math.min(Math.max(plies, reached), lineSize);
        boolean over = hasResult || (finished && !update.complete());
        return new SourceLeadership(
                leader, given, over, now, given == plies && over == finished ? behindSince : null, seen, false);
    }

    /** A source that is added again may count its versions from the beginning. */
    SourceLeadership without(String source) {
        Map<String, Long> others = new LinkedHashMap<>(versions);
        others.remove(source);
        return new SourceLeadership(
                leader, plies, finished, heardAt, behindSince, others, released || leader.equals(source));
    }

    private boolean ahead(Update update, boolean hasResult) {
        return update.fromPly() + update.moves().size() > plies || (hasResult && !finished);
    }

    private Map<String, Long> versionsWith(Update update) {
        if (update.version() == null) {
            return versions;
        }
        Map<String, Long> seen = new LinkedHashMap<>(versions);
        seen.remove(update.source());
        if (seen.size() == MOST_VERSIONS) {
            seen.remove(seen.keySet().iterator().next());
        }
        seen.put(update.source(), update.version());
        return seen;
    }
}
