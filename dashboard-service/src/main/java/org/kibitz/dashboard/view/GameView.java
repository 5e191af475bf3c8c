package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.channel.Channel;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.rules.Rules;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.Alert;
import org.kibitz.events.Deep;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Message;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;

/**
 * What the API shows, built from the topics. Look-ups with no delay give the newest that the moves or the joined records
 * have brought; all else follows the joined records alone. Thread-safe, and no call waits for a client.
 *
 * <p>A delay counts from when the view learnt of a change, or for history from when Kafka did. The times inside events
 * are a producer's word, and could be used to get round it.
 */
public final class GameView {
    private static final Duration LONGEST_ASKED = Duration.ofHours(1);
    private static final Duration CHOICE_EVERY = Duration.ofSeconds(1);

    private final InstantSource clock;
    private final Holdings all;
    private final Early early = new Early();
    private final Map<Subscription, Client> clients = new LinkedHashMap<>();
    private String era = UUID.randomUUID().toString();
    private Instant latest = Instant.EPOCH;
    private Instant chosenAt = Instant.EPOCH;
    private volatile boolean caughtUp;

    /** @param next the cursor for the following page; null on the last one */
    public record Page(List<Shown> games, @Nullable String next) {}

    /** @param next the cursor for the following page; null on the last one */
    public record Alerts(List<Alert> alerts, @Nullable String next) {}

    private record DeepChange(String gameId, int ply, long seq, Deep deep) {}

    /** What decides who may see a game, and when. */
    private record Standing(boolean hidden, boolean deleted, Duration leastDelay) {}

    public GameView(long maxPlies, InstantSource clock) {
        this.clock = clock;
        this.all = Holdings.empty(maxPlies);
    }

    /**
     * @param from {@link Topic#MOVES} or {@link Topic#RECORDS}
     * @param written when Kafka got it
     * @return false if the event was dropped, as a repeat or because its game is not held
     */
    public boolean accept(Topic from, GameEvent event, Instant written) {
        String json = Frames.json(event);
        synchronized (this) {
            HeldGame known = all.shelf().get(event.gameId());
            Game was = known == null ? null : known.newest().game();
            Standing before = known == null ? null : standing(known);
            Instant at = stamp(written, known);
            HeldGame held = all.shelf().apply(from, event, json, at);
            if (held == null) {
                return false;
            }
            boolean followed = was != null
                    && !(event instanceof PlyRecord)
                    && all.rules().followPlayers(was, held.newest().game());
            if (followed || (before != null && !before.equals(standing(held)))) {
                beginAgain();
            }
            if (from == Topic.RECORDS) {
                record(new Journal.Change(at, held, null, event.messageType(), json));
                early.take(event.gameId()).forEach(waiting -> accept(waiting, written));
            }
            return true;
        }
    }

    /** @param message a {@link DeepEval} or an {@link Alert} */
    public synchronized void accept(Message message, Instant written) {
        if (message instanceof DeepEval deep) {
            refine(deep, written);
        } else {
            alert((Alert) message, written);
        }
    }

    /** Ends the rebuilding. Subscriptions have waited for this, so that history never reaches them as news. */
    public synchronized void markCaughtUp() {
        if (!caughtUp) {
            caughtUp = true;
            expireDelays(now());
            beginAgain();
        }
    }

    public boolean caughtUp() {
        return caughtUp;
    }

    /** Sends delayed clients what has come due, and keeps choices current. To be called several times a second. */
    public synchronized void tick() {
        if (!caughtUp) {
            return;
        }
        Instant now = now();
        advance(now);
        if (!now.isBefore(chosenAt.plus(CHOICE_EVERY))) {
            chosenAt = now;
            all.channels().choose(now);
            clients.values().forEach(client -> client.updateChoice(now));
            forget(now);
            change(rules -> expireDelays(now));
        }
    }

    /** For reading; {@link #change} alters them. */
    public Rules rules() {
        return all.rules();
    }

    /** @param change returns whether it changed anything, in which case every stream starts again */
    public synchronized void change(Predicate<Rules> change) {
        if (change.test(all.rules())) {
            beginAgain();
        }
    }

    /** @param channel null removes it */
    public synchronized void putChannel(String name, @Nullable Channel channel) {
        Instant now = now();
        all.channels().put(name, channel, now);
        if (caughtUp) {
            advance(now);
            clients.values().forEach(client -> client.channelChanged(name, era, now));
        }
    }

    public synchronized @Nullable Channel channel(String name) {
        return all.channels().get(name);
    }

    public synchronized @Nullable JsonNode describeChannel(String name) {
        return all.channels().describe(name);
    }

    public synchronized List<JsonNode> describeChannels() {
        return all.channels().names().stream()
                .map(name -> requireNonNull(describeChannel(name)))
                .toList();
    }

    public synchronized Page page(GameQuery query, Viewer viewer) {
        Sight sight = sight(viewer);
        List<Shown> games = new ArrayList<>();
        Cursor last = null;
        for (HeldGame held : all.shelf().after(query.after())) {
            Moment moment = sight.newest(held);
            if (moment == null || !query.matches(moment.game())) {
                continue;
            }
            if (last != null && games.size() == query.limit()) {
                return new Page(games, last.text());
            }
            games.add(sight.show(held, moment));
            last = held.place();
        }
        return new Page(games, null);
    }

    /** Null for a game that is not held, or that the viewer may not see. */
    public synchronized @Nullable Detail detail(String gameId, Viewer viewer) {
        HeldGame held = all.shelf().get(gameId);
        return held == null ? null : sight(viewer).detail(held);
    }

    public synchronized Alerts alerts(AlertQuery query, Viewer viewer) {
        return all.alerts().page(query, Filter.ALL, sight(viewer));
    }

    /** The game now, with no {@code last} and whatever the rules say: for decisions, and never to be shown. */
    public synchronized @Nullable Game peek(String gameId) {
        HeldGame held = all.shelf().get(gameId);
        return held == null ? null : held.newest().game();
    }

    /** @param player an id or a name, in any case */
    public synchronized List<Appearance> appearances(String player) {
        Filter filter = new Filter(null, null, null, null, null, player, null);
        Instant now = now();
        List<Appearance> found = new ArrayList<>();
        for (HeldGame held : all.shelf().after(null)) {
            Game game = held.newest().game();
            if (filter.matches(game)) {
                Duration least = all.rules().leastDelay(game.source());
                found.add(new Appearance(game, !least.isZero() && !held.overBy(now.minus(least))));
            }
        }
        return found;
    }

    /** The games that were deleted by id, and those held here of deleted players. */
    public synchronized Set<String> deleted() {
        Set<String> ids = new TreeSet<>(all.rules().list(Mark.Effect.DELETED, Mark.Subject.GAMES));
        for (HeldGame held : all.shelf().after(null)) {
            if (standing(held).deleted()) {
                ids.add(held.place().gameId());
            }
        }
        return ids;
    }

    /** The live games that a channel has on air or a stream looks at, in that order. */
    public synchronized List<String> watched() {
        return Stream.concat(
                        all.channels().names().stream().map(all.channels()::choice),
                        clients.values().stream().map(Client::watched))
                .filter(Objects::nonNull)
                .distinct()
                .filter(id -> {
                    Game game = peek(id);
                    return game != null && game.mode() == Mode.LIVE && game.result() == null;
                })
                .toList();
    }

    /** The state is taken under the same lock as changes are applied, so none falls between the two. */
    public synchronized void subscribe(Subscription subscription, StreamQuery query, @Nullable String lastEventId) {
        Client client = new Client(all, subscription, query, lastEventId);
        clients.put(subscription, client);
        if (caughtUp) {
            client.begin(era, now());
        }
    }

    public synchronized void heartbeat(Subscription subscription) {
        Client client = clients.get(subscription);
        if (client != null) {
            client.heartbeat();
        }
    }

    public synchronized void unsubscribe(Subscription subscription) {
        clients.remove(subscription);
    }

    public synchronized int games() {
        return all.shelf().games();
    }

    public synchronized long plies() {
        return all.shelf().plies();
    }

    public synchronized int clients() {
        return clients.size();
    }

    private void refine(DeepEval result, Instant written) {
        HeldGame held = all.shelf().get(result.gameId());
        if (held == null || held.joined().seq() < result.seq()) {
            early.add(result.gameId(), result);
            return;
        }
        Ply ply = held.joined().at(result.ply());
        if (ply != null && ply.seq() == result.seq() && !ply.deeperThan(result.deep())) {
            Instant at = stamp(written, null);
            ply.refine(result.deep(), at);
            DeepChange change = new DeepChange(result.gameId(), result.ply(), result.seq(), result.deep());
            record(new Journal.Change(at, held, null, "deep", Frames.tagged("deep", change)));
        }
    }

    private void alert(Alert alert, Instant written) {
        String gameId = alert.gameId();
        HeldGame held = gameId == null ? null : all.shelf().get(gameId);
        if (gameId != null && (held == null || held.joined().moment() == null)) {
            early.add(gameId, alert);
            return;
        }
        Instant at = stamp(written, null);
        if (all.alerts().apply(alert, at)) {
            record(new Journal.Change(at, held, alert.source(), "alert", Frames.tagged("alert", alert)));
        }
    }

    /** A time that no other change has. Once caught up it is later than any that a client has been sent up to. */
    private Instant stamp(Instant written, @Nullable HeldGame after) {
        Instant now = now();
        if (caughtUp) {
            latest = now.plusNanos(1);
            return latest;
        }
        Moment previous = after == null ? null : after.joined().moment();
        Instant time = written.isAfter(now) ? now : written;
        time = all.journal()
                .free(
                        previous == null || time.isAfter(previous.at())
                                ? time
                                : previous.at().plusNanos(1));
        latest = time.isAfter(latest) ? time : latest;
        return time;
    }

    /** Never goes back, even if the clock does. */
    private Instant now() {
        Instant time = clock.instant();
        latest = time.isAfter(latest) ? time : latest;
        return latest;
    }

    private void record(Journal.Change change) {
        all.journal().add(change);
        if (caughtUp) {
            advance(latest);
        }
        forget(latest);
    }

    private void advance(Instant now) {
        Map<Object, byte[]> built = new HashMap<>();
        clients.values().forEach(client -> client.advance(now, built));
        clients.keySet().removeIf(Subscription::cutOff);
    }

    private void forget(Instant now) {
        Duration least = all.rules().longestDelay();
        Duration longest = least.compareTo(LONGEST_ASKED) > 0 ? least : LONGEST_ASKED;
        all.journal().forgetBefore(now.minus(longest).minus(Client.RESUMABLE));
    }

    private boolean expireDelays(Instant now) {
        return all.rules().leastDelays().expire(now, source -> {
            Instant due = now.minus(all.rules().leastDelay(source));
            return all.shelf().after(null).stream()
                    .anyMatch(held -> source.equals(held.newest().game().source()) && !held.overBy(due));
        });
    }

    private void beginAgain() {
        if (caughtUp) {
            Instant now = now();
            era = UUID.randomUUID().toString();
            all.channels().choose(now);
            clients.values().forEach(client -> client.begin(era, now));
        }
    }

    private Standing standing(HeldGame held) {
        Game game = held.newest().game();
        Rules rules = all.rules();
        return new Standing(
                rules.marks(Mark.Effect.HIDDEN, game),
                rules.marks(Mark.Effect.DELETED, game),
                rules.leastDelay(game.source()));
    }

    private Sight sight(Viewer viewer) {
        return new Sight(all.rules(), viewer, now());
    }
}
