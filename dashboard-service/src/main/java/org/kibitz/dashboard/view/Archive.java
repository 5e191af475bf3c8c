package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Rows;
import org.kibitz.dashboard.disk.Table;
import org.kibitz.dashboard.disk.Unpacker;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/**
 * Every game on disk, as one small step for each of its changes. A step is written as it happens, so a game can leave
 * memory at any time, and is put together again without reading a move's JSON. Any thread may load.
 */
final class Archive {
    private final Disk disk;
    private final Journal journal;

    Archive(Disk disk, Journal journal) {
        this.disk = disk;
        this.journal = journal;
    }

    void add(Batch batch, Journal.Entry entry, GameSnapshot moment, byte[] json) {
        add(
                batch,
                entry,
                moment.kind() == Kind.MOVE ? requireNonNull(moment.tip()).pack() : new Packer(),
                json);
    }

    void add(Batch batch, Journal.Entry entry, long seq, Refined result, byte[] json) {
        add(batch, entry, result.pack(seq), json);
    }

    void add(Batch batch, Journal.Entry entry, Raised alert, byte[] json) {
        Packer step = new Packer().text(alert.id()).text(alert.type()).optionalText(alert.source());
        add(batch, entry, alert.renewal() == 0 ? step : step.integer(alert.renewal()), json);
    }

    void remove(Batch batch, Change change) {
        batch.delete(key(change));
        journal.remove(batch, change);
    }

    void add(Batch batch, Ahead ahead) {
        if (!ahead.stored()) {
            batch.put(key(ahead), new Packer().time(ahead.at()).rest(ahead.json()))
                    .then(ahead::markStored);
        }
    }

    void remove(Batch batch, Ahead ahead) {
        if (ahead.stored()) {
            batch.delete(key(ahead));
        }
    }

    /** Stores the steps of its moves and deep results again, with all that they hold today. */
    void rewriteSteps(Batch batch, HeldGame held) {
        for (GameSnapshot moment = held.joined(); moment != null; moment = moment.previous()) {
            if (moment.kind() == Kind.MOVE) {
                batch.put(
                        key(new Change(moment.at(), Kind.MOVE, held.id())),
                        requireNonNull(moment.tip()).pack());
            }
            for (Refined each = held.deep(moment.seq()); each != null; each = each.shallower()) {
                batch.put(key(new Change(each.at(), Kind.DEEP, held.id())), each.pack(moment.seq()));
            }
        }
    }

    /** Null if nothing of it is stored. */
    @Nullable
    HeldGame load(Cursor place) {
        // These first: one that is joined meanwhile is then found twice, and not missed.
        List<Ahead> ahead = ahead(place.gameId());
        GameSnapshot joined = null;
        Map<Long, Refined> deep = new HashMap<>();
        List<Raised> alerts = List.of();
        try (Rows rows = disk.rows(Table.STEPS.key().text(place.gameId()))) {
            for (boolean more = rows.first(); more; more = rows.next()) {
                Unpacker key = rows.key();
                Instant at = key.time();
                Kind kind = Kind.of(key.code());
                Change change = new Change(at, kind, place.gameId());
                switch (kind) {
                    case MOVE ->
                        joined = requireNonNull(joined).afterStoredMove(rows.value(), at, () -> summary(change));
                    case ALERT -> alerts = alert(rows.value(), at).addTo(alerts);
                    case DEEP -> {
                        Unpacker step = rows.value();
                        long seq = step.number();
                        deep.put(seq, refined(step, change, deep.get(seq)));
                    }
                    default -> {
                        byte[] json = journal.json(change);
                        if (json == null) {
                            // It was removed while it was being read.
                            return null;
                        }
                        joined = GameSnapshot.after(joined, Json.read(json, GameEvent.class), at, null);
                    }
                }
            }
        }
        long joinedSeq = joined == null ? 0 : joined.seq();
        ahead.removeIf(each -> each.event().seq() <= joinedSeq);
        boolean begun =
                joined != null || (!ahead.isEmpty() && Kind.of(ahead.get(0).event()) == Kind.START);
        return begun ? new HeldGame(place, joined, ahead, deep, alerts) : null;
    }

    List<Raised> alertsAboutSources() {
        List<Raised> alerts = List.of();
        try (Rows rows = disk.rows(Table.STEPS.key().text(Change.NO_GAME))) {
            for (boolean more = rows.first(); more; more = rows.next()) {
                alerts = alert(rows.value(), rows.key().time()).addTo(alerts);
            }
        }
        return alerts;
    }

    private MoveSummary summary(Change move) {
        byte[] json = journal.json(move);
        return json == null ? MoveSummary.UNKNOWN : MoveSummary.of(Json.read(json, PlyRecord.class));
    }

    /** A step that was stored without its verdict gets it from its JSON. */
    private Refined refined(Unpacker step, Change change, @Nullable Refined shallower) {
        long nodes = step.number();
        if (step.hasMore()) {
            return new Refined(change.at(), nodes, step.flag(), Verdict.unpack(step), shallower);
        }
        byte[] json = journal.json(change);
        return json == null
                ? new Refined(change.at(), nodes, false, Verdict.NONE, shallower)
                : Refined.of(change.at(), Json.read(json, DeepChange.class).deep(), shallower);
    }

    private List<Ahead> ahead(String gameId) {
        List<Ahead> all = new ArrayList<>();
        try (Rows rows = disk.rows(Table.AHEAD.key().text(gameId))) {
            for (boolean more = rows.first(); more; more = rows.next()) {
                Unpacker row = rows.value();
                Instant at = row.time();
                byte[] json = row.rest();
                Ahead ahead = new Ahead(Json.read(json, GameEvent.class), json, at);
                ahead.markStored();
                all.add(ahead);
            }
        }
        return all;
    }

    private void add(Batch batch, Journal.Entry entry, Packer step, byte[] json) {
        batch.put(key(entry.change()), step);
        journal.add(batch, entry, json);
    }

    private static Raised alert(Unpacker step, Instant at) {
        return Raised.step(step.text(), step.text(), step.optionalText(), at, step.hasMore() ? step.integer() : 0);
    }

    private static Packer key(Change change) {
        return Table.STEPS
                .key()
                .text(change.gameId())
                .time(change.at())
                .code(change.kind().code());
    }

    private static Packer key(Ahead ahead) {
        return Table.AHEAD
                .key()
                .text(ahead.event().gameId())
                .number(ahead.event().seq());
    }
}
