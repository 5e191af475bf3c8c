package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.HashSet;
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
import org.kibitz.dashboard.access.Level;
import org.kibitz.dashboard.channel.Channel;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.DiskException;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.rules.Rules;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.events.Alert;
import org.kibitz.events.DeepEval;
import org.kibitz.events.Finish;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Message;
import org.kibitz.events.Mode;
import org.kibitz.events.Topic;

/**
 * What the API shows, built from the topics and kept on disk. Look-ups with no delay give the newest that the moves or
 * the joined records have brought, and so do streams once a record is overdue. All else follows the joined records.
 *
 * <p>Thread-safe. Changes and streams take one lock, and no call waits for a client. Look-ups take none. Whatever
 * touches the disk can throw a {@link DiskException}, and can then be called again.
 */
public final class GameView {
    private static final Duration CHOICE_EVERY = Duration.ofSeconds(1);
    private static final int MOST_VISITS_A_TICK = 100;

    private final Holdings all;
    private final Stamps stamps;
    private final Sweeper sweeper;
    private final Intake intake;
    private final Lookups lookups;
    private final Reviews reviews;
    private final Map<Subscription, Client> clients = new LinkedHashMap<>();
    private String era = UUID.randomUUID().toString();
    private Instant chosenAt = Instant.EPOCH;

    /** @param next the cursor for the following page; null on the last one */
    public record Page(List<Shown> games, @Nullable String next) {}

    /** @param next the cursor for the following page; null on the last one */
    public record Alerts(List<Alert> alerts, @Nullable String next) {}

    /**
     * Goes on from what the disk holds.
     *
     * @param maxPlies the most that are indexed in memory
     * @param retention how long after its last event a game is kept
     */
    public GameView(Disk disk, long maxPlies, Duration retention, InstantSource clock) {
        all = Holdings.on(disk, maxPlies, retention);
        stamps = new Stamps(clock);
        sweeper = new Sweeper(all);
        intake = new Intake(all, stamps, sweeper, this::beginAgain);
        lookups = new Lookups(all);
        reviews = new Reviews(all, stamps, this);
        Instant expiredBy = stamps.now().minus(retention);
        SavedAliases.restore(disk, all.rules().aliases());
        all.cache().restore(expiredBy);
        all.early().restore(expiredBy);
        all.early().games().forEach(intake::release);
    }

    public boolean accept(Topic from, GameEvent event, Instant written) {
        return accept(from, event, Json.write(event), written);
    }

    /**
     * @param from {@link Topic#MOVES} or {@link Topic#RECORDS}
     * @param json the event as the API gives it, on one line
     * @param written when Kafka got it
     * @return false if the event was dropped: as a repeat, or because its game has no start or is deleted
     */
    public synchronized boolean accept(Topic from, GameEvent event, byte[] json, Instant written) {
        if (from != Topic.RECORDS) {
            return intake.lead(event, json, written);
        }
        boolean taken = intake.join(event, json, written);
        advance();
        if (event instanceof Finish) {
            trim(stamps.now());
        }
        return taken;
    }

    /** @param message a {@link DeepEval} or an {@link Alert} */
    public synchronized void accept(Message message, Instant written) {
        intake.note(message, written);
        advance();
    }

    /** Writes the batch after all that has been accepted, so that it never outlives a crash without that. */
    public synchronized void checkpoint(Batch batch) {
        all.cache().save(batch);
        all.disk().write(batch);
    }

    /** Ends the rebuilding. Subscriptions have waited for this, so that history never reaches them as news. */
    public synchronized void markCaughtUp() {
        if (!caughtUp()) {
            Instant now = stamps.now();
            Set<String> idle = idleSources(now);
            all.rules().leastDelays().expire(now, source -> !idle.contains(source));
            stamps.goLive();
            beginAgain();
        }
    }

    public boolean caughtUp() {
        return stamps.live();
    }

    /**
     * Sends delayed clients what has come due, keeps choices current, and removes what has expired. To be called several
     * times a second.
     */
    public void tick() {
        if (!caughtUp()) {
            return;
        }
        if (keepStreamsCurrent()) {
            Instant now = stamps.now();
            Set<String> idle = idleSources(now);
            change(rules -> rules.leastDelays().expire(now, source -> !idle.contains(source)));
        }
        due().forEach(this::visit);
        for (int i = 0; i < MOST_VISITS_A_TICK && !all.termsMigration().done(); i++) {
            synchronized (this) {
                all.termsMigration().next();
            }
        }
    }

    /** For reading; {@link #change} alters them. */
    public Rules rules() {
        return all.rules();
    }

    /** @param change returns whether it changed anything, in which case every stream starts again */
    public synchronized void change(Predicate<Rules> change) {
        int deletions = all.rules().deletions();
        if (change.test(all.rules())) {
            if (all.rules().deletions() > deletions) {
                sweeper.suspectDeletions();
            }
            beginAgain();
        }
    }

    /**
     * Takes deleted games off the disk; the rules have kept them from view meanwhile. For the thread that feeds the view.
     *
     * @return false, at once, if nothing can have been deleted since the last call
     */
    public boolean eraseDeleted() {
        if (!sweeper.takeSuspicion()) {
            return false;
        }
        try {
            sweeper.suspects().forEach(this::eraseIfDeleted);
            return true;
        } catch (DiskException e) {
            sweeper.suspectDeletions();
            throw e;
        }
    }

    /** The games that were deleted by id, and those that were erased for a player's sake. */
    public Set<String> deleted() {
        Set<String> ids = new TreeSet<>(all.rules().list(Mark.Effect.DELETED, Mark.Subject.GAMES));
        all.catalog().all(List.of(Terms.DELETED)).forEach(place -> ids.add(place.gameId()));
        return ids;
    }

    public boolean deleted(String gameId) {
        return sweeper.deleted(gameId);
    }

    /** The order as it is meant now: a reused id names its newest game, and not those before it. */
    public Mark sparingEarlierGames(Mark mark) {
        return sweeper.sparingEarlierGames(mark);
    }

    /** @param channel null removes it */
    public synchronized void putChannel(String name, @Nullable Channel channel) {
        all.channels().put(name, channel, stamps.now());
        if (caughtUp()) {
            Instant now = advance();
            clients.values().forEach(client -> client.channelChanged(name, era, now));
        }
    }

    public synchronized @Nullable Channel channel(String name) {
        return all.channels().get(name);
    }

    public synchronized @Nullable JsonNode describeChannel(String name, Level level) {
        return all.channels().describe(name, level, stamps.now());
    }

    public synchronized List<JsonNode> describeChannels(Level level) {
        return all.channels().names().stream()
                .map(name -> requireNonNull(describeChannel(name, level)))
                .toList();
    }

    public Page page(GameQuery query, Viewer viewer) {
        return lookups.games(query, all.scope(viewer, stamps.now()));
    }

    /** Null for a game that is not kept, or that the viewer may not see. */
    public @Nullable Detail detail(String gameId, Viewer viewer) {
        HeldGame held = all.find(gameId, stamps.now());
        return held == null ? null : all.scope(viewer, stamps.now()).detail(held);
    }

    public Alerts alerts(AlertQuery query, Viewer viewer) {
        return lookups.alerts(query, all.scope(viewer, stamps.now()));
    }

    /** The game now, with no {@code last} and whatever the rules say: for decisions, and never to be shown. */
    public @Nullable Game peek(String gameId) {
        HeldGame held = all.find(gameId, stamps.now());
        return held == null ? null : held.newest().game();
    }

    /** @param player an id or a name, in any case */
    public List<Appearance> appearances(String player) {
        return lookups.appearances(player, stamps.now());
    }

    /** Whether a result that ingest got at that time is still within its game's minimum delay. */
    public boolean withinDelay(String gameId, Instant finishedAt) {
        return lookups.withinDelay(gameId, finishedAt, stamps.now());
    }

    public Reviews reviews() {
        return reviews;
    }

    /** The games that a channel has on air or a stream looks at, in that order. */
    public synchronized List<String> onScreen() {
        return Stream.concat(
                        all.channels().names().stream().map(all.channels()::choice),
                        clients.values().stream().map(Client::watched))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** Those of them that are being played. */
    public synchronized List<String> watched() {
        return onScreen().stream()
                .filter(id -> {
                    HeldGame held = all.cache().get(id);
                    return held != null
                            && held.tags().mode() == Mode.LIVE
                            && !held.newest().finished();
                })
                .toList();
    }

    /** The state is taken under the same lock as changes are applied, so none falls between the two. */
    public synchronized void subscribe(Subscription subscription, StreamQuery query, @Nullable String lastEventId) {
        Client client = new Client(all, subscription, query, lastEventId);
        if (caughtUp()) {
            client.begin(era, stamps.now());
        }
        clients.put(subscription, client);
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

    /** Those in memory. */
    public int games() {
        return all.cache().games();
    }

    public synchronized long plies() {
        return all.cache().plies();
    }

    /** Those on disk, which is all of them. */
    public long archivedGames() {
        return all.catalog().games();
    }

    public synchronized int clients() {
        return clients.size();
    }

    /** Returns whether a second has passed, so that the slower work was done too. */
    private synchronized boolean keepStreamsCurrent() {
        Instant now = advance();
        if (now.isBefore(chosenAt.plus(CHOICE_EVERY))) {
            return false;
        }
        chosenAt = now;
        all.channels().choose(now);
        List<HeldGame> overdue = all.cache().unjoinedSince(now.minus(ViewerScope.OVERDUE));
        Map<Object, byte[]> built = new HashMap<>();
        clients.values().forEach(client -> client.showOverdue(overdue, now, built));
        clients.values().forEach(client -> client.showStale(now));
        clients.values().forEach(client -> client.updateChoice(now));
        all.journal().forgetWindows();
        all.alerts().expire(now.minus(all.retention()));
        trim(now);
        return true;
    }

    private synchronized List<String> due() {
        return all.catalog().due(stamps.now(), MOST_VISITS_A_TICK);
    }

    private synchronized void visit(String gameId) {
        sweeper.visit(gameId, stamps.now());
    }

    private synchronized void eraseIfDeleted(String gameId) {
        sweeper.eraseIfDeleted(gameId, stamps.now());
    }

    /** Returns the time that the clients have been brought up to. */
    private Instant advance() {
        Instant now = stamps.now();
        if (caughtUp() && !clients.isEmpty()) {
            Map<Object, byte[]> built = new HashMap<>();
            clients.values().forEach(client -> client.advance(era, now, built));
            clients.keySet().removeIf(Subscription::cutOff);
        }
        return now;
    }

    private void trim(Instant now) {
        if (all.cache().crowded()) {
            Duration longest = Stream.concat(
                            Stream.of(all.rules().longestDelay(), all.channels().longestDelay()),
                            clients.values().stream().map(Client::delay))
                    .max(Duration::compareTo)
                    .orElseThrow();
            all.cache().trim(now.minus(longest));
        }
    }

    /** The removed sources whose delay nothing needs any more. */
    private Set<String> idleSources(Instant now) {
        Set<String> idle = new HashSet<>();
        all.rules().leastDelays().kept().forEach((source, delay) -> {
            if (delay.drained(now) && !lookups.hasGameUnderWay(source, now)) {
                idle.add(source);
            }
        });
        return idle;
    }

    private void beginAgain() {
        if (caughtUp()) {
            Instant now = stamps.now();
            era = UUID.randomUUID().toString();
            all.channels().choose(now);
            clients.values().forEach(client -> client.begin(era, now));
        }
    }
}
