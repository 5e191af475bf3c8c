package org.kibitz.ingest.identity;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kibitz.ingest.Placement;

/** Numbers the games whose tags give a round and no board. */
final class BoardNumbering {
    private BoardNumbering() {}

    /**
     * Games that are all of their round are numbered as they stand. Otherwise a known game keeps its number and a new
     * one takes the next, so that games may also come one at a time.
     *
     * @param wholeFile whether the incoming games are all that their origin now holds
     */
    static void assign(List<IncomingGame> offers, GameRegistry registry, String origin, boolean wholeFile) {
        Map<String, List<IncomingGame>> rounds = new LinkedHashMap<>();
        for (IncomingGame offer : offers) {
            rounds.computeIfAbsent(GameMatcher.roundOf(offer.summary), round -> new ArrayList<>())
                    .add(offer);
        }
        rounds.values().removeIf(round -> round.stream().noneMatch(BoardNumbering::needsNumber));
        if (rounds.isEmpty()) {
            return;
        }
        Set<String> present = offers.stream()
                .flatMap(offer -> Stream.ofNullable(offer.known))
                .map(KnownGame::id)
                .collect(Collectors.toSet());
        Map<String, Integer> highestAbsent = new LinkedHashMap<>();
        for (KnownGame known : registry.of(offers.get(0).update.source())) {
            boolean gone = wholeFile && known.origin().equals(origin);
            if (known.order() > 0 && !gone && !present.contains(known.id())) {
                highestAbsent.merge(GameMatcher.roundOf(known.summary()), known.order(), Math::max);
            }
        }
        rounds.forEach((round, games) -> number(games, highestAbsent.getOrDefault(round, 0)));
    }

    private static void number(List<IncomingGame> round, int highestAbsent) {
        int highest = Math.max(
                highestAbsent,
                round.stream().mapToInt(BoardNumbering::knownOrder).max().orElse(0));
        for (int index = 0; index < round.size(); index++) {
            IncomingGame offer = round.get(index);
            if (!needsNumber(offer)) {
                continue;
            }
            offer.sharesRound = round.size() > 1 || highestAbsent > 0;
            if (highestAbsent == 0) {
                offer.order = index + 1;
            } else {
                offer.order = knownOrder(offer) > 0 ? knownOrder(offer) : ++highest;
            }
        }
    }

    /** A rematch is played on the board of the game before it. */
    private static int knownOrder(IncomingGame offer) {
        if (offer.known != null) {
            return offer.known.order();
        }
        return offer.rival != null && offer.rival.aliases().get(0).equals(offer.alias()) ? offer.rival.order() : 0;
    }

    private static boolean needsNumber(IncomingGame offer) {
        return Placement.goesByOrder(offer.update.tags());
    }
}
