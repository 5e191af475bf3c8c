package org.kibitz.dashboard.players;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.rules.PlayerIds;
import org.kibitz.events.Json;
import org.kibitz.events.Player;
import org.kibitz.events.Profile;
import org.kibitz.events.Review;

/** The latest profile of each player, and the latest state of each review. Thread-safe. */
public final class Register {
    /** Of JSON. Beyond it, the players who have gone longest without a game are forgotten until their next. */
    public static final long MOST_BYTES = 128L << 20;

    private static final int MOST_REVIEWS = 10_000;

    private final long mostBytes;
    private final Map<String, Held> profiles = new LinkedHashMap<>();
    private final Map<String, Review> reviews = new LinkedHashMap<>();
    private long bytes;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and never leaves this class.
    private record Held(Player player, byte[] json) {}

    public Register(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    public synchronized void put(Profile profile) {
        forget(profile.id());
        byte[] json = Json.write(profile);
        profiles.put(profile.id(), new Held(playerOf(profile), json));
        bytes += json.length;
        while (bytes > mostBytes) {
            forget(profiles.keySet().iterator().next());
        }
    }

    public synchronized void forget(String playerId) {
        Held held = profiles.remove(playerId);
        bytes -= held == null ? 0 : held.json().length;
    }

    /** Those who have a profile here. */
    synchronized List<Player> players() {
        return profiles.values().stream().map(Held::player).toList();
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
    public synchronized @Nullable Profile profile(String playerId) {
        Held held = profiles.get(playerId);
        if (held == null) {
            held = profiles.get(PlayerIds.canonical(playerId));
        }
        return held == null ? null : Json.read(held.json(), Profile.class);
    }

    /** The largest deviation first. */
    public synchronized List<Review> reviews() {
        return reviews.values().stream()
                .sorted(Comparator.comparingDouble(
                                (Review review) -> -review.evidence().deviations())
                        .thenComparing(Review::id))
                .toList();
    }
}
