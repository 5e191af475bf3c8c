package org.kibitz.feature;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameIds;

/**
 * The other games that producers have given one id: earlier ones, and those of other sources.
 *
 * @param ids the newest last
 * @param resent the earlier game that its producer is sending again, so that updates with no tags belong to it
 * @param sources the id under which each further source has its game
 * @param lastSource the number of the newest source; the one that has the id itself is 1
 */
record RelatedGames(List<String> ids, @Nullable String resent, Map<String, String> sources, int lastSource) {
    private static final int MOST = 32;
    private static final RelatedGames NONE = new RelatedGames(List.of(), null, Map.of(), 1);

    static RelatedGames of(GameIdStore store) {
        return Objects.requireNonNullElse(store.get(key(store), RelatedGames.class), NONE);
    }

    /** The games that had this id before, the newest first. */
    List<String> earlier(String id) {
        List<String> earlier = new ArrayList<>();
        for (String other : ids) {
            if (!other.equals(id) && GameIds.former(other).equals(id)) {
                earlier.add(0, other);
            }
        }
        return earlier;
    }

    /** The id for the game of the next source to use this id. */
    String nextSourceId(String id) {
        return GameIds.ofSource(id, lastSource + 1);
    }

    /** @param id as {@link #nextSourceId} gave it */
    void addSource(GameIdStore store, String source, String id) {
        Map<String, String> all = new TreeMap<>(sources);
        all.put(source, id);
        new RelatedGames(ids, resent, all, lastSource + 1).add(store, id);
    }

    /** Past the limit, the line of the oldest earlier game is forgotten. Its published events stay. */
    void add(GameIdStore store, String id) {
        List<String> all = new ArrayList<>(ids);
        all.remove(id);
        all.add(id);
        if (all.size() > MOST) {
            String oldest = all.stream()
                    .filter(each -> !GameIds.former(each).equals(each))
                    .findFirst()
                    .orElse(all.get(0));
            all.remove(oldest);
            StoredGame forgotten = StoredGame.find(store, oldest);
            if (forgotten != null) {
                forgotten.delete();
            }
        }
        Map<String, String> kept = new TreeMap<>(sources);
        kept.values().retainAll(all);
        store.put(key(store), new RelatedGames(List.copyOf(all), null, kept, lastSource));
    }

    void markResent(GameIdStore store, @Nullable String id) {
        if (!Objects.equals(id, resent)) {
            store.put(key(store), new RelatedGames(ids, id, sources, lastSource));
        }
    }

    private static String key(GameIdStore store) {
        return store.givenId() + "#related";
    }
}
