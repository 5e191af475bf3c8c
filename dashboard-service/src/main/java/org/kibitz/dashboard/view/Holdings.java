package org.kibitz.dashboard.view;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.rules.Rules;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.Json;

/**
 * All that the view holds.
 *
 * @param retention how long after its last event a game is kept
 */
record Holdings(
        Disk disk,
        Duration retention,
        Rules rules,
        Journal journal,
        Archive archive,
        Catalog catalog,
        GameCache cache,
        AlertBoard alerts,
        Early early,
        ReviewIndex reviewIndex,
        TermsMigration termsMigration,
        Channels channels) {

    private static final Duration LONGEST_ASKED = Duration.ofHours(1);

    static Holdings on(Disk disk, long maxPlies, Duration retention) {
        Rules rules = new Rules();
        Journal journal = new Journal(disk);
        Archive archive = new Archive(disk, journal);
        Catalog catalog = new Catalog(disk, retention);
        GameCache cache = new GameCache(disk, archive, catalog, maxPlies);
        return new Holdings(
                disk,
                retention,
                rules,
                journal,
                archive,
                catalog,
                cache,
                new AlertBoard(disk, archive),
                new Early(disk),
                new ReviewIndex(disk),
                new TermsMigration(disk, catalog, cache, rules),
                new Channels(cache, rules, journal));
    }

    ViewerScope scope(Viewer viewer, Instant now) {
        return new ViewerScope(rules, journal, viewer, now, reviewIndex.served());
    }

    /** A change's JSON, with its game's source under its label. Null once the change has been removed. */
    byte @Nullable [] json(Change change) {
        byte[] json = journal.json(change);
        boolean namesSource = change.kind() == Kind.START || change.kind() == Kind.ALERT;
        if (json == null || !namesSource || change.gameId().equals(Change.NO_GAME)) {
            return json;
        }
        ObjectNode fields = Json.read(json, ObjectNode.class);
        String name = fields.path("source").textValue();
        String label = name == null ? null : rules.labels().of(name);
        return Objects.equals(name, label) ? json : Json.write(fields.put("source", label));
    }

    /** Null too for a game that has expired and has yet to be removed. */
    @Nullable
    HeldGame find(String gameId, Instant now) {
        HeldGame held = cache.find(gameId);
        return held == null || expired(held, now) ? null : held;
    }

    boolean expired(HeldGame held, Instant now) {
        return !held.touched().plus(keptFor(held)).isAfter(now);
    }

    /** No game goes while it is within its minimum delay, since nothing else tells whose delay its result is under. */
    Duration keptFor(HeldGame held) {
        Duration least = rules.leastDelay(held.tags().source());
        return least.compareTo(retention) > 0 ? least : retention;
    }

    /** How far behind any viewer of the game can be. */
    Duration longestDelay(HeldGame held) {
        Duration least = rules.leastDelay(held.tags().source());
        return least.compareTo(LONGEST_ASKED) > 0 ? least : LONGEST_ASKED;
    }

    /** When the game expires, or before that when no viewer can have missed its end. */
    Instant due(HeldGame held, Instant now) {
        Instant expiry = held.touched().plus(keptFor(held));
        if (!held.overBy(expiry)) {
            return expiry;
        }
        Instant seen = held.overAt().plus(longestDelay(held));
        return seen.isAfter(now) && seen.isBefore(expiry) ? seen : expiry;
    }
}
