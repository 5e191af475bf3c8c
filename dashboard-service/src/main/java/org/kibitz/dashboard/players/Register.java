package org.kibitz.dashboard.players;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Rows;
import org.kibitz.dashboard.disk.Table;
import org.kibitz.dashboard.rules.PlayerIds;
import org.kibitz.events.Json;
import org.kibitz.events.Player;
import org.kibitz.events.Profile;
import org.kibitz.events.Review;

/** The latest profile of each player, on disk, and the latest state of each review. Thread-safe. */
public final class Register {
    private static final int MOST_REVIEWS = 10_000;

    private final Disk disk;
    private final Map<String, Review> reviews = new LinkedHashMap<>();

    public Register(Disk disk) {
        this.disk = disk;
    }

    public void put(Profile profile) {
        disk.write(new Batch().put(key(profile.id()), Json.write(profile)));
    }

    public void forget(String playerId) {
        disk.write(new Batch().delete(key(playerId)));
    }

    /** Goes through those who have a profile here. */
    void forEachPlayer(Consumer<Player> reader) {
        try (Rows rows = disk.rows(Table.PROFILES.key())) {
            for (boolean more = rows.first(); more; more = rows.next()) {
                reader.accept(playerOf(Json.read(rows.value().rest(), Profile.class)));
            }
        }
    }

    public static Player playerOf(Profile profile) {
        return new Player(profile.id(), profile.name(), null, profile.title());
    }

    public synchronized void put(Review review) {
        reviews.remove(review.id());
        reviews.put(review.id(), review);
        if (reviews.size() > MOST_REVIEWS) {
            reviews.remove(reviews.keySet().iterator().next());
        }
    }

    /** A site's account may be asked for in any case, as the site itself allows. */
    public @Nullable Profile profile(String playerId) {
        byte[] json = disk.get(key(playerId));
        if (json == null) {
            json = disk.get(key(PlayerIds.canonical(playerId)));
        }
        return json == null ? null : Json.read(json, Profile.class);
    }

    /** The largest deviation first. */
    public synchronized List<Review> reviews() {
        return reviews.values().stream()
                .sorted(Comparator.comparingDouble(
                                (Review review) -> -review.evidence().deviations())
                        .thenComparing(Review::id))
                .toList();
    }

    private static Packer key(String playerId) {
        return Table.PROFILES.key().rest(playerId);
    }
}
