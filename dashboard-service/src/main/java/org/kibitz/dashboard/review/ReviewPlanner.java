package org.kibitz.dashboard.review;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.ReviewQueue.WaitingGame;
import org.kibitz.dashboard.view.Reviews;
import org.kibitz.dashboard.view.Reviews.WaitingMove;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.ReviewRequest;
import org.kibitz.events.ReviewRequest.Priority;

/**
 * Decides which moves to request for review: the most urgent few, again and again until the archive has their results.
 * So a lost request or a restart of any service costs only time. For one thread.
 */
public final class ReviewPlanner {
    /** The moves that are kept requested for each eval instance: seconds of work even in bullet games. */
    static final int WINDOW = 128;

    static final Duration RENEW_AFTER = ReviewRequest.LIFETIME.dividedBy(3);

    /** A game that heads the order for this long with no result gives way, in case its moves cannot be searched. */
    static final Duration STALLED_AFTER = Duration.ofMinutes(10);

    static final Duration SET_ASIDE_FOR = Duration.ofHours(2);

    private static final int MOST_INSTANCES = 16;

    private final Reviews reviews;
    private final ViewedPlies viewed;
    private final InstantSource clock;
    private final Map<String, Instant> setAsideUntil = new HashMap<>();
    private Map<Key, Sent> sent = new HashMap<>();
    private @Nullable First first;

    private record Key(String gameId, long seq) {}

    private record Sent(Priority priority, Instant at) {}

    private record Wanted(Priority priority, WaitingMove move) {}

    /** The game that heads the order, and since when it has had this many moves waiting. */
    private record First(String gameId, int waiting, Instant since) {}

    public ReviewPlanner(Reviews reviews, ViewedPlies viewed, InstantSource clock) {
        this.reviews = reviews;
        this.viewed = viewed;
        this.clock = clock;
    }

    /**
     * The requests to send now: those that are new, have another priority, or would soon lapse.
     *
     * @param instances the eval instances that take requests
     * @param onScreen the games that a channel has on air or a stream looks at
     */
    public List<ReviewRequest> plan(int instances, List<String> onScreen) {
        Instant now = clock.instant();
        Map<Key, Wanted> wanted = new LinkedHashMap<>();
        if (instances == 0) {
            first = null;
        } else {
            int window = WINDOW * Math.min(instances, MOST_INSTANCES);
            addViewed(wanted, window, onScreen);
            addQueued(wanted, window, now);
        }
        List<ReviewRequest> requests = new ArrayList<>();
        Map<Key, Sent> holding = new HashMap<>();
        wanted.forEach((key, each) -> {
            Sent last = sent.get(key);
            if (last != null
                    && last.priority() == each.priority()
                    && last.at().plus(RENEW_AFTER).isAfter(now)) {
                holding.put(key, last);
                return;
            }
            PlyRecord move = each.move().record().get();
            if (move != null) {
                requests.add(new ReviewRequest(each.priority(), move.withParts(null, move.eval(), null, null)));
                holding.put(key, new Sent(each.priority(), now));
            }
        });
        sent = holding;
        return requests;
    }

    /** A viewed game is reviewed from the viewer's ply on, and then from its start. */
    private void addViewed(Map<Key, Wanted> wanted, int window, List<String> onScreen) {
        Map<String, List<Integer>> games = viewed.byGame();
        onScreen.stream().limit(ViewedPlies.MOST).forEach(gameId -> games.putIfAbsent(gameId, List.of(0)));
        games.forEach((gameId, plies) -> reviews.moves(gameId).stream()
                .sorted(Comparator.comparing(move -> move.ply() < plies.get(0)))
                .forEach(move -> {
                    if (plies.contains(move.ply())) {
                        wanted.put(new Key(gameId, move.seq()), new Wanted(Priority.VIEWED_PLY, move));
                    } else if (wanted.size() < window) {
                        wanted.put(new Key(gameId, move.seq()), new Wanted(Priority.VIEWED_GAME, move));
                    }
                }));
    }

    private void addQueued(Map<Key, Wanted> wanted, int window, Instant now) {
        setAsideUntil.values().removeIf(until -> !until.isAfter(now));
        First previous = first;
        first = null;
        for (WaitingGame game : reviews.games(window + setAsideUntil.size())) {
            if (wanted.size() >= window) {
                return;
            }
            List<WaitingMove> moves =
                    setAsideUntil.containsKey(game.gameId()) ? List.of() : reviews.moves(game.gameId());
            if (first == null && !moves.isEmpty()) {
                noteFirst(previous, new First(game.gameId(), moves.size(), now));
            }
            moves.stream()
                    .limit(window - wanted.size())
                    .forEach(move ->
                            wanted.putIfAbsent(new Key(game.gameId(), move.seq()), new Wanted(game.priority(), move)));
        }
    }

    private void noteFirst(@Nullable First previous, First current) {
        First kept = previous != null
                        && previous.gameId().equals(current.gameId())
                        && previous.waiting() == current.waiting()
                ? previous
                : current;
        if (kept.since().plus(STALLED_AFTER).isBefore(current.since())) {
            setAsideUntil.put(kept.gameId(), current.since().plus(SET_ASIDE_FOR));
        }
        first = kept;
    }
}
