package org.kibitz.dashboard.view;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.ArchiveException;
import org.kibitz.dashboard.archive.DocumentKey;

/** A line's records as JSON, read a page at a time, so that a long game costs a slow client little. For one thread. */
final class PagedRecords extends AbstractList<String> {
    private static final int PAGE = 100;

    private final AnalysedLine line;
    private final List<Ply> plies;
    private final Documents documents;
    private Map<DocumentKey, byte[]> page = Map.of();

    PagedRecords(AnalysedLine line, Documents documents) {
        this.line = line;
        this.plies = line.plies();
        this.documents = documents;
    }

    /** @throws ArchiveException if the game has been removed meanwhile */
    @Override
    public String get(int index) {
        String json = line.json(plies.get(index), key -> find(key, index));
        if (json == null) {
            throw new ArchiveException("The game was changed while it was being read", null);
        }
        return json;
    }

    @Override
    public int size() {
        return plies.size();
    }

    private byte @Nullable [] find(DocumentKey key, int index) {
        byte[] json = documents.inMemory(line.held(), key);
        if (json == null && !page.containsKey(key)) {
            List<Ply> next = plies.subList(index, Math.min(plies.size(), index + PAGE));
            page = documents
                    .archive()
                    .moves(key.gameId(), next.stream().map(Ply::seq).toList());
        }
        return json != null ? json : page.get(key);
    }
}
