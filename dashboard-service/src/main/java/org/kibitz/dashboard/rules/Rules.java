package org.kibitz.dashboard.rules;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.events.Player;

/** What is hidden or deleted, and each source's least delay. Any thread may read; one at a time may change. */
public final class Rules {
    private final Map<Mark.Effect, Set<String>> games = bothEffects();
    private final Map<Mark.Effect, Set<String>> players = bothEffects();
    private final Map<String, Least> leastDelays = new ConcurrentHashMap<>();

    /** @param until null unless the source was removed */
    private record Least(Duration delay, @Nullable Instant until) {}

    /** Returns whether this changed anything, as do the other changes. */
    public boolean set(Mark mark, boolean holds) {
        Set<String> ids = ids(mark.effect(), mark.subject());
        return holds ? ids.add(mark.id()) : ids.remove(mark.id());
    }

    public boolean setLeastDelay(String source, Duration delay) {
        Duration before = leastDelay(source);
        if (delay.isZero() || delay.isNegative()) {
            leastDelays.remove(source);
        } else {
            leastDelays.put(source, new Least(delay, null));
        }
        return !before.equals(leastDelay(source));
    }

    /** The delay lasts until the source's last moves have come through it. */
    public void removeSource(String source, Instant time) {
        leastDelays.computeIfPresent(source, (name, least) -> new Least(least.delay(), time.plus(least.delay())));
    }

    public boolean expire(Instant now) {
        return leastDelays.values().removeIf(least -> least.until() != null && now.isAfter(least.until()));
    }

    public boolean has(Mark mark) {
        return ids(mark.effect(), mark.subject()).contains(mark.id());
    }

    public List<String> list(Mark.Effect effect, Mark.Subject subject) {
        return ids(effect, subject).stream().sorted().toList();
    }

    /** Whether the game is marked so, itself or through a player. */
    public boolean marks(Mark.Effect effect, Game game) {
        return ids(effect, Mark.Subject.GAMES).contains(game.gameId())
                || marks(effect, game.white())
                || marks(effect, game.black());
    }

    public boolean conceals(Game game, boolean fromOperator) {
        return marks(Mark.Effect.DELETED, game) || (!fromOperator && marks(Mark.Effect.HIDDEN, game));
    }

    public boolean conceals(Mark.Subject subject, String id, boolean fromOperator) {
        return ids(Mark.Effect.DELETED, subject).contains(id)
                || (!fromOperator && ids(Mark.Effect.HIDDEN, subject).contains(id));
    }

    public Duration leastDelay(@Nullable String source) {
        Least least = source == null ? null : leastDelays.get(source);
        return least == null ? Duration.ZERO : least.delay();
    }

    public Duration longestDelay() {
        return delays(Viewer.PUBLIC).stream().max(Comparator.naturalOrder()).orElseThrow();
    }

    public Duration delay(@Nullable String source, Viewer viewer) {
        Duration least = viewer.operator() ? Duration.ZERO : leastDelay(source);
        return least.compareTo(viewer.delay()) > 0 ? least : viewer.delay();
    }

    /** Every delay at which the viewer sees some source. */
    public Set<Duration> delays(Viewer viewer) {
        if (leastDelays.isEmpty()) {
            return Set.of(viewer.delay());
        }
        Set<Duration> delays = new HashSet<>(Set.of(viewer.delay()));
        leastDelays.keySet().forEach(source -> delays.add(delay(source, viewer)));
        return delays;
    }

    private boolean marks(Mark.Effect effect, @Nullable Player player) {
        return player != null
                && player.id() != null
                && ids(effect, Mark.Subject.PLAYERS).contains(player.id());
    }

    private Set<String> ids(Mark.Effect effect, Mark.Subject subject) {
        return requireNonNull((subject == Mark.Subject.GAMES ? games : players).get(effect));
    }

    private static Map<Mark.Effect, Set<String>> bothEffects() {
        return Map.of(
                Mark.Effect.HIDDEN, ConcurrentHashMap.newKeySet(), Mark.Effect.DELETED, ConcurrentHashMap.newKeySet());
    }
}
