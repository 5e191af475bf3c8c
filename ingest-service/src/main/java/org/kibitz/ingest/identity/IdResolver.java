package org.kibitz.ingest.identity;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameIds;
import org.kibitz.events.GameTags;
import org.kibitz.events.Update;
import org.kibitz.identity.GameSummary;
import org.kibitz.identity.SameGame;

/** Gives the games of one push, or of one pass through a file, the ids that they have for good. No two are one game. */
public final class IdResolver {
    /** How many games to give at once. Games in one batch are told apart best. */
    public static final int BATCH = 1_000;

    private static final int MAX_ALIASES = 4;
    /** No more can be in the registry, so the ids of earlier games need not be kept. */
    private static final int MAX_TAKEN = 200_000;

    /** How much of its origin a batch of games is. */
    public enum Extent {
        /** Some of its games, as a push has. */
        PART,
        /** All that a file now holds. */
        WHOLE_FILE,
        /** A file that was caught being written, so that a game may be cut or garbled. */
        UNSETTLED_FILE
    }

    private final GameRegistry registry;
    private final String origin;
    private final Set<String> taken = new HashSet<>();

    IdResolver(GameRegistry registry, String origin) {
        this.registry = registry;
        this.origin = origin;
    }

    /**
     * Returns the snapshots in their order, each with its game's id, and with a board if its round gives none.
     *
     * @param snapshots of one source, with the ids that their tags give
     * @param warnings told of each game that is kept apart from one that it resembles
     * @throws IOException if the registry cannot be read now; the call may be repeated
     */
    public List<Update> identify(List<Update> snapshots, Consumer<String> warnings) throws IOException {
        return identify(snapshots, Extent.PART, warnings).stream()
                .map(Objects::requireNonNull)
                .toList();
    }

    /** Like the overload, but gives null for a game that only a later read of its file can tell from a known one. */
    public List<@Nullable Update> identify(List<Update> snapshots, Extent extent, Consumer<String> warnings)
            throws IOException {
        List<IncomingGame> offers = snapshots.stream()
                .filter(IncomingGame::isNeeded)
                .map(IncomingGame::new)
                .toList();
        List<@Nullable Update> identified = new ArrayList<>(snapshots);
        if (offers.isEmpty()) {
            return identified;
        }
        registry.catchUp();
        synchronized (registry) {
            if (taken.size() > MAX_TAKEN) {
                taken.removeIf(id -> registry.get(id) == null);
            }
            new GameMatcher(registry, origin, taken).match(offers, extent == Extent.WHOLE_FILE);
            BoardNumbering.assign(offers, registry, origin, extent == Extent.WHOLE_FILE);
            Set<String> aliases = new HashSet<>();
            offers.forEach(offer -> aliases.add(offer.alias()));
            int next = 0;
            for (int index = 0; index < snapshots.size(); index++) {
                if (IncomingGame.isNeeded(snapshots.get(index))) {
                    identified.set(index, settle(offers.get(next++), extent, aliases, warnings));
                }
            }
        }
        return identified;
    }

    private @Nullable Update settle(IncomingGame offer, Extent extent, Set<String> aliases, Consumer<String> warnings) {
        KnownGame known = offer.known == null ? repeated(offer) : offer.known;
        if (known == null && extent == Extent.UNSETTLED_FILE && mayProveKnown(offer)) {
            return null;
        }
        KnownGame outgrown = known == null ? outgrown(offer) : null;
        if (outgrown != null) {
            taken.add(outgrown.id());
            registry.put(outgrown.withEarlySnapshotRepeated());
            warnings.accept("game " + outgrown.id() + " has been sent as it was earlier, which changes nothing;"
                    + " if this is a new game, it is taken once it differs");
            Update nothing = new Update(
                    offer.update.source(), outgrown.id(), 0, List.of(), null, false, GameTags.NONE, null, null, null);
            return extent == Extent.PART ? nothing : null;
        }
        KnownGame game = known == null ? first(offer, freeId(offer.alias(), aliases)) : changed(known, offer);
        taken.add(game.id());
        registry.put(game);
        if (known == null && offer.rival != null) {
            warnings.accept("game " + game.id() + " resembles game " + offer.rival.id()
                    + ", but may be another, so both are kept; if it is a correction, delete " + offer.rival.id());
        }
        GameTags tags = offer.update.tags();
        return offer.update.withIdentity(
                offer.update.source(), game.id(), tags.withPlace(tags.event(), tags.round(), offer.board()));
    }

    /** The game of which this is an old snapshot, unless the reading has that game too. */
    private @Nullable KnownGame outgrown(IncomingGame offer) {
        return registry.withAlias(offer.alias()).stream()
                .filter(known -> !taken.contains(known.id()) && known.source().equals(offer.update.source()))
                .filter(known -> known.early().cover(offer, known.summary()))
                .findFirst()
                .orElse(null);
    }

    /** A file may hold a game twice under its source's own id. */
    private @Nullable KnownGame repeated(IncomingGame offer) {
        for (KnownGame known : offer.givenId ? registry.withAlias(offer.alias()) : List.<KnownGame>of()) {
            if (GameIds.isFromSite(offer.alias())
                    || (taken.contains(known.id()) && new SameGame(known.summary(), offer.summary).underOneId())) {
                return known;
            }
        }
        return null;
    }

    /** Whether a settled reading may show it to be a known game: it is cut, or it is an edit of one that has gone. */
    private boolean mayProveKnown(IncomingGame offer) {
        for (KnownGame known : registry.of(offer.update.source())) {
            if (known.isFrom(origin) && !taken.contains(known.id())) {
                SameGame same = new SameGame(known.summary(), offer.summary);
                boolean alike =
                        known.aliases().contains(offer.alias()) || same.tags().kept() > 0;
                if ((alike && !offer.update.complete()) || same.afterEdit(true)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The id that the tags give, or else that with the first number that no game has or is about to get. */
    private String freeId(String alias, Set<String> aliases) {
        String id = alias;
        for (int number = 2; registry.get(id) != null || (!id.equals(alias) && aliases.contains(id)); number++) {
            id = GameIds.safe(alias + "-" + number);
        }
        return id;
    }

    private KnownGame first(IncomingGame offer, String id) {
        boolean archived = offer.summary.finished() && id.equals(offer.alias());
        return new KnownGame(
                id,
                0,
                List.of(offer.alias()),
                offer.update.source(),
                origin,
                offer.givenId,
                offer.summary,
                EarlySnapshots.NONE.with(offer.update),
                offer.order,
                archived);
    }

    /** Only the file that leads a game takes its moves back. Another file or source may be lagging. */
    private KnownGame changed(KnownGame known, IncomingGame offer) {
        GameSummary old = known.summary();
        GameSummary offered = offer.summary;
        boolean ownSource = known.isUnclaimed() || known.source().equals(offer.update.source());
        boolean further = offered.isAheadOf(old);
        boolean leads = ownSource && known.isFrom(origin);
        GameSummary play = further || (leads && replacesLine(offered, old)) ? offered : old;
        List<String> aliases = ownSource ? latest(offer.alias(), known.aliases()) : known.aliases();
        return new KnownGame(
                known.id(),
                known.version(),
                aliases,
                ownSource ? offer.update.source() : known.source(),
                leads || (ownSource && further) ? origin : known.origin(),
                ownSource ? offer.givenId : known.givenId(),
                (ownSource ? offered : old).withPlayOf(play),
                leads || further ? known.early().with(offer.update) : known.early(),
                ownSource ? offer.order : known.order(),
                known.archived() && aliases.size() == 1 && play.finished());
    }

    private static boolean replacesLine(GameSummary offered, GameSummary old) {
        return offered.complete() || !old.continues(offered);
    }

    private static List<String> latest(String alias, List<String> before) {
        return Stream.concat(Stream.of(alias), before.stream())
                .distinct()
                .limit(MAX_ALIASES)
                .toList();
    }
}
