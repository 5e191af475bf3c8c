package org.kibitz.dashboard.rules;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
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
    private final LeastDelays leastDelays = new LeastDelays();

    /** Returns whether this changed anything, as do the other changes. */
    public boolean set(Mark mark, boolean holds) {
        Set<String> ids = ids(mark.effect(), mark.subject());
        return holds ? ids.add(mark.id()) : ids.remove(mark.id());
    }

    public boolean setLeastDelay(String source, Duration delay) {
        return leastDelays.set(source, delay);
    }

    public LeastDelays leastDelays() {
        return leastDelays;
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
        String key = subject == Mark.Subject.PLAYERS ? PlayerIds.canonical(id) : id;
        return ids(Mark.Effect.DELETED, subject).contains(key)
                || (!fromOperator && ids(Mark.Effect.HIDDEN, subject).contains(key));
    }

    public Duration leastDelay(@Nullable String source) {
        return source == null ? Duration.ZERO : leastDelays.of(source);
    }

    public Duration longestDelay() {
        return delays(Viewer.PUBLIC).stream().max(Comparator.naturalOrder()).orElseThrow();
    }

    public Duration delay(@Nullable String source, Viewer viewer) {
        return delayUnder(leastDelay(source), viewer);
    }

    /** Every delay at which the viewer sees some source. */
    public Set<Duration> delays(Viewer viewer) {
        Set<Duration> delays = new HashSet<>(Set.of(viewer.delay()));
        leastDelays.all().forEach(least -> delays.add(delayUnder(least, viewer)));
        return delays;
    }

    private static Duration delayUnder(Duration least, Viewer viewer) {
        return !viewer.operator() && least.compareTo(viewer.delay()) > 0 ? least : viewer.delay();
    }

    private boolean marks(Mark.Effect effect, @Nullable Player player) {
        return player != null
                && player.id() != null
                && ids(effect, Mark.Subject.PLAYERS).contains(PlayerIds.canonical(player.id()));
    }

    private Set<String> ids(Mark.Effect effect, Mark.Subject subject) {
        return requireNonNull((subject == Mark.Subject.GAMES ? games : players).get(effect));
    }

    private static Map<Mark.Effect, Set<String>> bothEffects() {
        return Map.of(
                Mark.Effect.HIDDEN, ConcurrentHashMap.newKeySet(), Mark.Effect.DELETED, ConcurrentHashMap.newKeySet());
    }
}
