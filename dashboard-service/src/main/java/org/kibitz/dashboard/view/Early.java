package org.kibitz.dashboard.view;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Rows;
import org.kibitz.dashboard.disk.Table;
import org.kibitz.dashboard.disk.Unpacker;
import org.kibitz.events.Alert;
import org.kibitz.events.DeepEval;
import org.kibitz.events.Json;
import org.kibitz.events.Message;

/**
 * Deep results and alerts that were read before the move or game that they are about. They are stored, since a checkpoint
 * passes their records. Bounded; not thread-safe.
 */
final class Early {
    private static final int MOST = 10_000;
    private static final int MOST_A_GAME = 256;

    private final Disk disk;
    private final Map<String, List<Waiting>> byGame = new LinkedHashMap<>();
    private long last;
    private int size;

    /** @param number keeps them in the order read */
    record Waiting(long number, String gameId, Message message, Instant written) {}

    Early(Disk disk) {
        this.disk = disk;
    }

    /** Takes up those that were stored, and drops any that have waited since that time. */
    void restore(Instant expiredBy) {
        Batch expired = new Batch();
        try (Rows rows = disk.rows(Table.EARLY.key())) {
            for (boolean more = rows.first(); more; more = rows.next()) {
                last = rows.key().number();
                Unpacker row = rows.value();
                String gameId = row.text();
                Instant written = row.time();
                Class<? extends Message> type = row.flag() ? DeepEval.class : Alert.class;
                Waiting waiting = new Waiting(last, gameId, Json.read(row.rest(), type), written);
                hold(waiting);
                if (!written.isAfter(expiredBy)) {
                    remove(expired, waiting);
                }
            }
        }
        disk.write(expired);
    }

    void add(String gameId, Message message, Instant written) {
        Batch batch = new Batch();
        if (of(gameId).size() >= MOST_A_GAME) {
            remove(batch, of(gameId).get(0));
        } else if (size >= MOST) {
            remove(batch, byGame.values().iterator().next().get(0));
        }
        Waiting waiting = new Waiting(++last, gameId, message, written);
        Packer row = new Packer().text(gameId).time(written).flag(message instanceof DeepEval);
        disk.write(batch.put(key(waiting), row.rest(Json.write(message))).then(() -> hold(waiting)));
    }

    List<String> games() {
        return List.copyOf(byGame.keySet());
    }

    List<Waiting> of(String gameId) {
        return List.copyOf(byGame.getOrDefault(gameId, List.of()));
    }

    void remove(Batch batch, Waiting waiting) {
        batch.delete(key(waiting)).then(() -> {
            List<Waiting> others = byGame.get(waiting.gameId());
            if (others != null && others.removeIf(each -> each.number() == waiting.number())) {
                size--;
                if (others.isEmpty()) {
                    byGame.remove(waiting.gameId());
                }
            }
        });
    }

    private void hold(Waiting waiting) {
        byGame.computeIfAbsent(waiting.gameId(), id -> new ArrayList<>()).add(waiting);
        size++;
    }

    private static Packer key(Waiting waiting) {
        return Table.EARLY.key().number(waiting.number());
    }
}
