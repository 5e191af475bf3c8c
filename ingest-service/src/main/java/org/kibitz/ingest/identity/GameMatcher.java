package org.kibitz.ingest.identity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.kibitz.events.GameIds;
import org.kibitz.identity.GameSummary;
import org.kibitz.identity.SameGame;
import org.kibitz.identity.TagChanges;

/** Pairs the games of a push or a file with known games, one to one, the surest pairs first. */
final class GameMatcher {
    private static final Comparator<Pair> SUREST_FIRST = Comparator.comparingInt(
                    (Pair pair) -> -pair.same().moves().common())
            .thenComparingInt(pair -> -pair.same().tags().kept())
            .thenComparingInt(pair -> pair.same().tags().count())
            .thenComparing(
                    pair -> !pair.known().aliases().get(0).equals(pair.offer().alias()))
            .thenComparing(pair ->
                    pair.known().summary().finished() != pair.offer().summary.finished())
            .thenComparingInt(pair -> -pair.recency());

    /** Bounds the work for a file of very many games that cannot be told apart. */
    private static final int MAX_CANDIDATES = 16;

    private final GameRegistry registry;
    private final String origin;
    private final Set<String> taken;

    private record Pair(IncomingGame offer, KnownGame known, SameGame same, int recency) {}

    /** @param taken the ids of the games that this reading has had; those that are paired here are added */
    GameMatcher(GameRegistry registry, String origin, Set<String> taken) {
        this.registry = registry;
        this.origin = origin;
        this.taken = taken;
    }

    /** @param wholeFile whether the incoming games are all that their origin now holds */
    void match(List<IncomingGame> offers, boolean wholeFile) {
        List<Pair> pairs = new ArrayList<>();
        offers.forEach(offer -> pairs.addAll(byAlias(offer)));
        assign(pairs.stream().filter(GameMatcher::goesOn).toList());
        pairs.addAll(byEdit(offers, known -> wholeFile && known.isFrom(origin)));
        assign(pairs);
        if (!wholeFile) {
            matchRestOfRounds(offers);
        }
    }

    /** A push that has other games of a round is taken for that round's file, from which the rest have gone. */
    private void matchRestOfRounds(List<IncomingGame> offers) {
        Set<String> rounds = new HashSet<>();
        for (IncomingGame offer : offers) {
            if (offer.known != null && offer.known.summary().round() != null) {
                rounds.add(roundOf(offer.known.summary()));
            }
        }
        if (!rounds.isEmpty()) {
            assign(byEdit(offers, known -> known.isFrom(origin) && rounds.contains(roundOf(known.summary()))));
        }
    }

    static String roundOf(GameSummary game) {
        return game.event() + "\n" + game.round();
    }

    /** Whether nothing has happened to the game but more moves. */
    private static boolean goesOn(Pair pair) {
        return pair.same().moves().continues()
                && pair.same().tags().count() == 0
                && (pair.offer().summary.finished() || !pair.known().summary().finished());
    }

    private void assign(List<Pair> pairs) {
        for (Pair pair : pairs.stream().sorted(SUREST_FIRST).toList()) {
            boolean admitted = !pair.known().source().equals(pair.offer().update.source())
                    || pair.known()
                            .early()
                            .admit(pair.offer().summary, pair.known().summary());
            if (admitted && pair.offer().known == null && taken.add(pair.known().id())) {
                pair.offer().known = pair.known();
            }
        }
    }

    private List<Pair> byAlias(IncomingGame offer) {
        List<Pair> pairs = new ArrayList<>();
        for (KnownGame known : registry.withAlias(offer.alias())) {
            SameGame same = new SameGame(known.summary(), offer.summary);
            if (GameIds.isFromSite(offer.alias())) {
                offer.known = known;
            } else if (accepts(offer, known, same)) {
                pairs.add(new Pair(offer, known, same, pairs.size()));
                offer.rival = known.early().repeated() ? known : offer.rival;
            } else {
                offer.rival = known;
            }
        }
        return pairs;
    }

    private boolean accepts(IncomingGame offer, KnownGame known, SameGame same) {
        if (!known.source().equals(offer.update.source())) {
            return same.fromAnotherSource()
                    || (known.isUnclaimed() && same.tags().count() == 0 && same.underSameTags());
        }
        if (!known.isFrom(origin)) {
            return same.fromAnotherSource() || same.underSameTags();
        }
        if (!known.aliases().get(0).equals(offer.alias())) {
            return same.afterEdit(false)
                    || (same.moves().agree() && same.moves().common() > 0 && same.underSameTags());
        }
        return offer.givenId ? same.underOneId() : same.underSameTags();
    }

    private List<Pair> byEdit(List<IncomingGame> offers, Predicate<KnownGame> gone) {
        List<IncomingGame> open = offers.stream()
                .filter(offer -> offer.known == null && !GameIds.isFromSite(offer.alias()))
                .toList();
        if (open.isEmpty()) {
            return List.of();
        }
        List<KnownGame> free = registry.of(open.get(0).update.source()).stream()
                .filter(known -> !taken.contains(known.id()))
                .toList();
        MatchCandidates candidates = new MatchCandidates(free, open.size());
        return open.stream()
                .flatMap(offer -> byEdit(offer, candidates, gone).stream())
                .toList();
    }

    private List<Pair> byEdit(IncomingGame offer, MatchCandidates candidates, Predicate<KnownGame> gone) {
        List<Pair> pairs = new ArrayList<>();
        boolean movedToKnownBoard =
                offer.namesBoard() && !registry.withAlias(offer.alias()).isEmpty();
        for (KnownGame known : candidates.of(offer.summary)) {
            boolean twoIds = offer.givenId && known.givenId() && !movedToKnownBoard;
            if (twoIds || !SameGame.mayBeEdit(known.summary(), offer.summary)) {
                continue;
            }
            SameGame same = new SameGame(known.summary(), offer.summary);
            if (isEdit(known, same, gone.test(known))) {
                pairs.add(new Pair(offer, known, same, pairs.size()));
            } else if (offer.rival == null && same.lookAlike()) {
                offer.rival = known;
            }
        }
        return pairs.stream().sorted(SUREST_FIRST).limit(MAX_CANDIDATES).toList();
    }

    /** Two files of a folder can hold different games with the same tags, or the pairings of two rounds. */
    private boolean isEdit(KnownGame known, SameGame same, boolean gone) {
        TagChanges tags = same.tags();
        boolean elsewhere = !known.isFrom(origin);
        if (elsewhere
                && (known.summary().round() == null
                        || (tags.round() && same.moves().common() < 2))) {
            return false;
        }
        return same.afterEdit(gone);
    }
}
