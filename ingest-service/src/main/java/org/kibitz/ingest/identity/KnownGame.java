package org.kibitz.ingest.identity;

import java.util.List;
import java.util.Objects;
import org.kibitz.identity.GameSummary;

/**
 * What the registry remembers of a game.
 *
 * @param id the game's id, for good
 * @param version rises with each change
 * @param aliases the ids that its tags have given, the latest first
 * @param origin the file of the source that last took the game further
 * @param givenId whether a tag gives the source's own id for it
 * @param order its place among the games of its round, from 1; 0 if its tags give a board or no round
 * @param archived whether it came finished and has its tags' id, so that little is lost by forgetting it
 */
public record KnownGame(
        String id,
        long version,
        List<String> aliases,
        String source,
        String origin,
        boolean givenId,
        GameSummary summary,
        EarlySnapshots early,
        int order,
        boolean archived) {

    /** The origin of a game that was sent before there was a registry. The next source to send it takes it over. */
    static final String NO_ORIGIN = "";

    public KnownGame {
        early = Objects.requireNonNullElse(early, EarlySnapshots.NONE);
        if (id == null || source == null || origin == null || summary == null || aliases == null || aliases.isEmpty()) {
            throw new IllegalArgumentException("a known game needs id, aliases, source, origin and summary");
        }
    }

    boolean isUnclaimed() {
        return origin.equals(NO_ORIGIN);
    }

    boolean isFrom(String file) {
        return origin.equals(file) || isUnclaimed();
    }

    KnownGame withVersion(long next) {
        return new KnownGame(id, next, aliases, source, origin, givenId, summary, early, order, archived);
    }

    KnownGame withEarlySnapshotRepeated() {
        return new KnownGame(
                id,
                version,
                aliases,
                source,
                origin,
                givenId,
                summary,
                new EarlySnapshots(early.hashes(), true),
                order,
                archived);
    }
}
