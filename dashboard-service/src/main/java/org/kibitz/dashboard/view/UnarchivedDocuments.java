package org.kibitz.dashboard.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.DocumentKey;

/**
 * The JSON that the view shows and the archive may not hold yet. Any thread may read it; changes need the view's lock.
 */
final class UnarchivedDocuments {
    /** Past this the view takes no more records: about 30,000 moves. */
    private static final long MOST_BYTES = 64 << 20;

    private final Queue<Entry> entries = new ArrayDeque<>();
    private final Map<DocumentKey, Entry> byKey = new ConcurrentHashMap<>();
    private final Map<String, Integer> countByGame = new HashMap<>();
    private final AtomicLong bytes = new AtomicLong();

    @SuppressWarnings("ArrayRecordComponent") // Equal only to itself, which is what is asked.
    private record Entry(DocumentKey key, byte[] json, RecordOffset offset) {}

    void add(DocumentKey key, byte[] json, RecordOffset offset) {
        Entry entry = new Entry(key, json, offset);
        entries.add(entry);
        byKey.put(key, entry);
        countByGame.merge(key.gameId(), 1, Integer::sum);
        bytes.addAndGet(json.length);
    }

    /** Forgets what the archive has written, and returns the games of which nothing is left. */
    List<String> release(Map<String, Long> archived) {
        List<String> games = new ArrayList<>();
        entries.removeIf(entry -> {
            boolean written = entry.offset().isBefore(archived);
            if (written) {
                byKey.remove(entry.key(), entry);
                bytes.addAndGet(-entry.json().length);
                String gameId = entry.key().gameId();
                if (countByGame.computeIfPresent(gameId, (id, count) -> count == 1 ? null : count - 1) == null) {
                    games.add(gameId);
                }
            }
            return written;
        });
        return games;
    }

    byte @Nullable [] json(DocumentKey key) {
        Entry entry = byKey.get(key);
        return entry == null ? null : entry.json();
    }

    boolean has(String gameId) {
        return countByGame.containsKey(gameId);
    }

    boolean isEmpty() {
        return bytes.get() == 0;
    }

    boolean isFull() {
        return bytes.get() > MOST_BYTES;
    }
}
