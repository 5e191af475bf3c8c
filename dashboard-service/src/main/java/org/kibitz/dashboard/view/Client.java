package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.channel.Channel;
import org.kibitz.dashboard.channel.Chooser;
import org.kibitz.events.Alert;
import org.kibitz.events.GameIds;

/**
 * One open event stream. All that it needs to know of its place is one time: it has been sent every change whose own
 * time plus its delay is not later. That time is also the events' id. Not thread-safe.
 */
final class Client {
    static final Duration RESUMABLE = Duration.ofMinutes(5);

    private static final int MOST_MISSED = 20_000;
    private static final AlertQuery STANDING = new AlertQuery(50, null, null, null, false);

    private final Holdings all;
    private final Subscription out;
    private final StreamQuery asked;
    private final @Nullable Chooser chooser;
    private @Nullable String lastEventId;
    private StreamQuery query;
    private String idPrefix = "";
    private @Nullable Instant sentUpTo;
    private @Nullable String choice;

    /** @param game null for an alert about a source */
    private record Due(
            Instant at, Journal.Change change, @Nullable Shown game) {}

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
        List<Supplier<byte[]>> frames = new ArrayList<>();
        if (missed == null && knowsSomething) {
            // An id that resumes nothing, in case the connection drops before the state is whole.
            frames.add(() -> Frames.withId("0", Frames.of("reset", Map.of())));
        }
        if (asked.channel() != null) {
            add(frames, "channel", channel(asked.channel()));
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
    void advance(Instant now, Map<Object, byte[]> built) {
        List<Due> due = due(requireNonNull(sentUpTo), now);
        sentUpTo = now;
        for (int i = 0; i < due.size(); i++) {
            Journal.Change change = due.get(i).change();
            Shown game = query.wants("game") ? due.get(i).game() : null;
            boolean tied =
                    i + 1 < due.size() && due.get(i + 1).at().equals(due.get(i).at());
            String id = tied ? null : id(due.get(i).at());
            if (query.wants(change.kind())) {
                byte[] frame = built.computeIfAbsent(change, key -> Frames.raw(change.kind(), change.json()));
                out.offer(game == null ? id : null, frame);
            }
            if (game != null) {
                out.offer(id, built.computeIfAbsent(game, key -> Frames.of("game", key)));
            }
        }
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
            offer("choice", new Choice(chosen));
        }
    }

    void channelChanged(String name, String era, Instant now) {
        if (!name.equals(asked.channel())) {
            return;
        }
        if (effectiveQuery().equals(query)) {
            offer("channel", channel(name));
            updateChoice(now);
        } else {
            begin(era, now);
        }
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
        Channels.choose(chooser, all.shelf(), query.filter(), sight(now));
        return chooser.gameId();
    }

    private Object channel(String name) {
        ObjectNode channel = all.channels().describe(name);
        return channel != null ? channel : Map.of("name", name, "removed", true);
    }

    private void addState(List<Supplier<byte[]>> frames, Instant now) {
        Sight sight = sight(now);
        for (HeldGame held : all.shelf().among(query.filter())) {
            Moment moment = sight.joined(held);
            if (moment != null && query.filter().matches(moment.game())) {
                add(frames, "game", sight.show(held, moment));
            }
        }
        List<Alert> alerts = all.alerts().page(STANDING, query.filter(), sight).alerts();
        for (int i = alerts.size() - 1; i >= 0; i--) {
            add(frames, "alert", alerts.get(i));
        }
    }

    private void addMissed(List<Supplier<byte[]>> frames, Due due) {
        if (query.wants(due.change().kind())) {
            String kind = due.change().kind();
            String json = due.change().json();
            frames.add(() -> Frames.raw(kind, json));
        }
        if (due.game() != null) {
            add(frames, "game", due.game());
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
        if (!all.rules().delays(query.viewer()).stream()
                .allMatch(delay -> all.journal().holdsAllAfter(from.minus(delay)))) {
            return null;
        }
        List<Due> missed = due(from, now);
        return missed.size() > MOST_MISSED ? null : missed;
    }

    private List<Due> due(Instant after, Instant upTo) {
        List<Due> due = new ArrayList<>();
        for (Duration delay : all.rules().delays(query.viewer())) {
            for (Journal.Change change : all.journal().between(after.minus(delay), upTo.minus(delay))) {
                Due seen = seen(change, sight(change.at().plus(delay)));
                if (seen != null) {
                    due.add(seen);
                }
            }
        }
        due.sort(Comparator.comparing(Due::at));
        return due;
    }

    /** Null unless the change comes into sight at this very time. */
    private @Nullable Due seen(Journal.Change change, Sight sight) {
        HeldGame held = change.game();
        if (held == null) {
            boolean due =
                    sight.viewer().seesSources() && sight.time(change.source()).equals(change.at());
            return due && query.filter().admitsSource(change.source()) ? new Due(sight.now(), change, null) : null;
        }
        Moment moment = sight.time(held).equals(change.at()) ? sight.joined(held) : null;
        return moment != null && query.filter().matches(moment.game())
                ? new Due(sight.now(), change, sight.show(held, moment))
                : null;
    }

    private Sight sight(Instant now) {
        return new Sight(all.rules(), query.viewer(), now);
    }

    private String id(Instant time) {
        return idPrefix + time.getEpochSecond() + "." + time.getNano();
    }

    private void add(List<Supplier<byte[]>> frames, String kind, Object value) {
        if (query.wants(kind)) {
            frames.add(() -> Frames.of(kind, value));
        }
    }

    private void offer(String kind, Object value) {
        if (query.wants(kind)) {
            out.offer(null, Frames.of(kind, value));
        }
    }
}
