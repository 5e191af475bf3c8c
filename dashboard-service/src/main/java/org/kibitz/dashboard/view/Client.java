package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.channel.Channel;
import org.kibitz.dashboard.channel.Chooser;
import org.kibitz.events.GameIds;

/**
 * One open event stream. All that it needs to know of its place is one time: it has been sent every change whose own
 * time plus its delay is not later. That time is also the events' id. Not thread-safe.
 */
final class Client {
    static final Duration RESUMABLE = Duration.ofMinutes(5);

    private static final Duration STALE_CHECK_EVERY = Duration.ofSeconds(30);
    private static final int MOST_MISSED = 20_000;
    private static final int STANDING_ALERTS = 50;

    private final Holdings all;
    private final Subscription out;
    private final StreamQuery asked;
    private final @Nullable Chooser chooser;
    private @Nullable String lastEventId;
    private StreamQuery query;
    private String idPrefix = "";
    private @Nullable Instant sentUpTo;
    private @Nullable String choice;
    private Instant staleUpTo = Instant.EPOCH;

    /** The overdue states that this client was last sent. */
    private Set<Overdue> sentOverdue = Set.of();

    /** @param record compared by identity, which changes when the move gets an early deep result */
    @SuppressWarnings("ArrayRecordComponent")
    private record Overdue(String gameId, long seq, byte @Nullable [] record) {}

    /** @param game null for an alert about a source */
    private record Due(Instant at, Change change, @Nullable Supplier<Shown> game) {}

    /** Where the entries after one time and up to another come from, for one delay. Null means too many. */
    private interface Entries {
        @Nullable
        List<Journal.Entry> between(Duration delay, Instant after, Instant upTo);
    }

    private record Choice(@Nullable String gameId) {}

    Client(Holdings all, Subscription out, StreamQuery asked, @Nullable String lastEventId) {
        this.all = all;
        this.out = out;
        this.asked = asked;
        this.query = asked;
        this.chooser = asked.follow() == null ? null : new Chooser(asked.follow());
        this.lastEventId = lastEventId;
    }

    /**
     * Sends the state, or what was missed if that can be done.
     *
     * @param era changes with the process and with whatever changes what viewers may see
     */
    void begin(String era, Instant now) {
        boolean knowsSomething = lastEventId != null || sentUpTo != null;
        query = effectiveQuery();
        idPrefix = GameIds.digest(era + query) + "_";
        List<Due> missed = missed(now);
        lastEventId = null;
        sentUpTo = now;
        staleUpTo = missed == null ? now : now.minus(RESUMABLE).minus(STALE_CHECK_EVERY);
        List<Supplier<byte[]>> frames = new ArrayList<>();
        if (missed == null && knowsSomething) {
            // An id that resumes nothing, in case the connection drops before the state is whole.
            frames.add(() -> Frames.withId("0", Frames.of("reset", Map.of())));
        }
        if (asked.channel() != null) {
            add(frames, "channel", channel(asked.channel(), now));
        }
        if (missed == null) {
            addState(frames, now);
        } else {
            missed.forEach(due -> addMissed(frames, due));
        }
        if (chooser != null || asked.channel() != null) {
            choice = choose(now);
            add(frames, "choice", new Choice(choice));
        }
        String id = id(now);
        frames.add(() -> Frames.withId(id, Frames.of("ready", Map.of("resumed", missed != null, "serverTime", now))));
        out.begin(frames);
    }

    /** @param built the frames that other clients have needed for this step, by what they were built from */
    void advance(String era, Instant now, Map<Object, byte[]> built) {
        List<Due> due = sentUpTo == null ? null : due(sentUpTo, now, all.journal()::step);
        if (due == null) {
            begin(era, now);
            return;
        }
        for (int i = 0; i < due.size(); i++) {
            Change change = due.get(i).change();
            Supplier<Shown> game = query.wants("game") ? due.get(i).game() : null;
            boolean tied =
                    i + 1 < due.size() && due.get(i + 1).at().equals(due.get(i).at());
            String id = tied ? null : id(due.get(i).at());
            if (query.wants(change.kind().word())) {
                offer(game == null ? id : null, built.computeIfAbsent(change, key -> frame(change)));
            }
            if (game != null) {
                // Those who see a change at the same time see the same game.
                Object after = Map.entry(change, due.get(i).at());
                offer(id, built.computeIfAbsent(after, key -> Frames.of("game", game.get())));
            }
        }
        sentUpTo = now;
    }

    /** Sends the games whose newest moves have waited too long for their whole records, each state once. */
    void showOverdue(List<HeldGame> games, Instant now, Map<Object, byte[]> built) {
        ViewerScope scope = scope(now);
        Set<Overdue> sent = new HashSet<>();
        for (HeldGame held : games) {
            GameSnapshot moment = scope.joined(held, query.filter()) == null ? null : scope.overdue(held);
            if (moment != null && query.wants("game")) {
                Ply tip = moment.tip();
                Overdue state = new Overdue(held.id(), moment.seq(), tip == null ? null : tip.unjoined());
                sent.add(state);
                if (!sentOverdue.contains(state)) {
                    offer(null, built.computeIfAbsent(state, key -> Frames.of("game", scope.show(held, moment))));
                }
            }
        }
        sentOverdue = sent;
    }

    /** Sends the games that have gone stale since the last call, of which no event tells. */
    void showStale(Instant now) {
        if (!query.wants("game") || now.isBefore(staleUpTo.plus(STALE_CHECK_EVERY))) {
            return;
        }
        ViewerScope scope = scope(now);
        for (HeldGame held : all.cache().among(query.filter())) {
            GameSnapshot moment = scope.joined(held, query.filter());
            if (moment != null
                    && Silence.stale(moment, scope.time(held))
                    && !Silence.stale(moment, staleUpTo.minus(scope.delay(held)))) {
                offer(null, Frames.of("game", scope.streamed(held, moment)));
            }
        }
        staleUpTo = now;
    }

    void heartbeat() {
        if (sentUpTo != null) {
            out.offer(id(sentUpTo), Frames.of("heartbeat", Map.of("serverTime", sentUpTo)));
        }
    }

    void updateChoice(Instant now) {
        String chosen = choose(now);
        if (!Objects.equals(chosen, choice)) {
            choice = chosen;
            announce("choice", new Choice(chosen));
        }
    }

    void channelChanged(String name, String era, Instant now) {
        if (!name.equals(asked.channel())) {
            return;
        }
        if (effectiveQuery().equals(query)) {
            announce("channel", channel(name, now));
            updateChoice(now);
        } else {
            begin(era, now);
        }
    }

    Duration delay() {
        return query.viewer().delay();
    }

    /** The one game that this client looks at, if there is one. */
    @Nullable
    String watched() {
        return query.filter().gameId() != null ? query.filter().gameId() : choice;
    }

    private StreamQuery effectiveQuery() {
        Channel channel = all.channels().get(asked.channel());
        return channel == null ? asked : asked.within(channel);
    }

    private @Nullable String choose(Instant now) {
        if (asked.channel() != null && all.channels().get(asked.channel()) != null) {
            return all.channels().choice(asked.channel());
        }
        if (chooser == null) {
            return null;
        }
        Channels.choose(chooser, all.cache(), query.filter(), scope(now));
        return chooser.gameId();
    }

    private Object channel(String name, Instant now) {
        ObjectNode channel = all.channels().describe(name, query.viewer().level(), now);
        return channel != null ? channel : Map.of("name", name, "removed", true);
    }

    /** Only picks what to send. The records are read from the disk as the client takes them, with no lock held. */
    private void addState(List<Supplier<byte[]>> frames, Instant now) {
        ViewerScope scope = scope(now);
        List<Change> alerts = new ArrayList<>();
        for (HeldGame held : all.cache().among(query.filter())) {
            GameSnapshot moment = all.expired(held, now) ? null : scope.joined(held, query.filter());
            if (moment != null) {
                addGame(frames, () -> scope.streamed(held, moment));
                held.alerts().forEach(alert -> addIfStanding(alerts, alert, held.id(), scope.time(held)));
            }
        }
        for (Raised alert : all.alerts().aboutSources()) {
            if (scope.viewer().seesSources() && admitsSource(alert.source())) {
                addIfStanding(alerts, alert, Change.NO_GAME, scope.time(alert.source()));
            }
        }
        alerts.sort(Comparator.comparing(Change::at));
        alerts.subList(Math.max(0, alerts.size() - STANDING_ALERTS), alerts.size())
                .forEach(alert -> addChange(frames, alert));
    }

    private static void addIfStanding(List<Change> alerts, Raised alert, String gameId, Instant time) {
        Change newest = alert.asOf(time, gameId);
        if (newest != null && alert.stands(time)) {
            alerts.add(newest);
        }
    }

    private void addMissed(List<Supplier<byte[]>> frames, Due due) {
        addChange(frames, due.change());
        if (due.game() != null) {
            addGame(frames, due.game());
        }
    }

    private void addChange(List<Supplier<byte[]>> frames, Change change) {
        if (query.wants(change.kind().word())) {
            frames.add(() -> frame(change));
        }
    }

    private void addGame(List<Supplier<byte[]>> frames, Supplier<Shown> game) {
        if (query.wants("game")) {
            frames.add(() -> Frames.of("game", game.get()));
        }
    }

    /** Null if the client cannot go on from where it was. */
    private @Nullable List<Due> missed(Instant now) {
        String time =
                lastEventId != null && lastEventId.startsWith(idPrefix) ? lastEventId.substring(idPrefix.length()) : "";
        if (!time.matches("[0-9]{1,11}\\.[0-9]{1,9}")) {
            return null;
        }
        int dot = time.indexOf('.');
        Instant from =
                Instant.ofEpochSecond(Long.parseLong(time.substring(0, dot)), Long.parseLong(time.substring(dot + 1)));
        if (from.isAfter(now) || from.isBefore(now.minus(RESUMABLE))) {
            return null;
        }
        List<Due> missed = due(from, now, (delay, after, upTo) -> past(after, upTo));
        return missed == null || missed.size() > MOST_MISSED ? null : missed;
    }

    /** One game's changes are found from the game, however many others there have been. */
    private @Nullable List<Journal.Entry> past(Instant after, Instant upTo) {
        if (query.filter().gameId() == null) {
            return all.journal().between(after, upTo);
        }
        return all.cache().among(query.filter()).stream()
                .flatMap(held -> held.changes().stream()
                        .filter(change ->
                                change.at().isAfter(after) && !change.at().isAfter(upTo))
                        .map(change -> new Journal.Entry(change, held.tags().source())))
                .toList();
    }

    /** Null if there is too much to go through. */
    private @Nullable List<Due> due(Instant after, Instant upTo, Entries source) {
        List<Due> due = new ArrayList<>();
        for (Duration delay : all.rules().delays(query.viewer())) {
            List<Journal.Entry> entries = source.between(delay, after.minus(delay), upTo.minus(delay));
            if (entries == null) {
                return null;
            }
            for (Journal.Entry entry : entries) {
                Due seen = seen(entry, scope(entry.at().plus(delay)));
                if (seen != null) {
                    due.add(seen);
                }
            }
        }
        due.sort(Comparator.comparing(Due::at));
        return due;
    }

    /** Null unless the change comes into sight at this very time. */
    private @Nullable Due seen(Journal.Entry entry, ViewerScope scope) {
        Change change = entry.change();
        if (change.gameId().equals(Change.NO_GAME)) {
            boolean due =
                    scope.viewer().seesSources() && scope.time(entry.source()).equals(change.at());
            return due && admitsSource(entry.source()) ? new Due(scope.now(), change, null) : null;
        }
        HeldGame held = gameOf(entry, scope);
        if (held == null || !scope.time(held).equals(change.at())) {
            return null;
        }
        GameSnapshot moment = scope.joined(held, query.filter());
        return moment == null ? null : new Due(scope.now(), change, () -> scope.streamed(held, moment));
    }

    /**
     * Goes to the disk only for a game that this client may want at this delay. The review of a game that is no longer
     * recent is news only to a stream of that game.
     */
    private @Nullable HeldGame gameOf(Journal.Entry entry, ViewerScope scope) {
        String gameId = entry.change().gameId();
        HeldGame held = all.cache().get(gameId);
        boolean wanted = held == null
                && (entry.change().kind() != Kind.DEEP || query.filter().gameId() != null)
                && query.filter().mayMatch(gameId, entry.source(), all.rules().labels())
                && scope.time(entry.source()).equals(entry.at());
        if (!wanted) {
            return held;
        }
        return entry.change().kind() == Kind.DEEP
                ? all.cache().find(gameId)
                : all.cache().fetch(gameId, scope.now());
    }

    private boolean admitsSource(@Nullable String name) {
        return query.filter().admitsSource(name, all.rules().labels());
    }

    private ViewerScope scope(Instant now) {
        return all.scope(query.viewer(), now);
    }

    private String id(Instant time) {
        return idPrefix + time.getEpochSecond() + "." + time.getNano();
    }

    private void add(List<Supplier<byte[]>> frames, String kind, Object value) {
        if (query.wants(kind)) {
            frames.add(() -> Frames.of(kind, value));
        }
    }

    /** Empty if the change has just been removed. */
    private byte[] frame(Change change) {
        byte[] json = all.json(change);
        return json == null ? new byte[0] : Frames.raw(change.kind().word(), new String(json, UTF_8));
    }

    private void offer(@Nullable String id, byte[] frame) {
        if (frame.length > 0) {
            out.offer(id, frame);
        }
    }

    private void announce(String kind, Object value) {
        if (query.wants(kind)) {
            out.offer(null, Frames.of(kind, value));
        }
    }
}
