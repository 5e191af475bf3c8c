package org.kibitz.dashboard.players;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.Database;
import org.kibitz.dashboard.archive.Sql;
import org.kibitz.dashboard.rules.PlayerIds;
import org.kibitz.events.Json;
import org.kibitz.events.Player;
import org.kibitz.events.Profile;
import org.kibitz.events.Review;

/** Reads the archive's profiles and fair-play flags. Thread-safe. */
public final class PlayerReader {
    private static final int MOST_REVIEWS = 10_000;

    private final Database.Reads database;

    public PlayerReader(Database database) {
        this.database = database.forRequests();
    }

    public static Player playerOf(Profile profile) {
        return new Player(profile.id(), profile.name(), null, profile.title());
    }

    /** A site's account may be asked for in any case, as the site itself allows. */
    public @Nullable Profile profile(String playerId) {
        return database.<@Nullable Profile>read(sql -> sql.first(
                "select json from players where id in (?, ?) order by id = ? desc",
                row -> Json.read(Sql.json(row, 1), Profile.class),
                Sql.key(playerId),
                Sql.key(PlayerIds.canonical(playerId)),
                Sql.key(playerId)));
    }

    /** The latest state of the flags that changed last, the largest deviation first. */
    public List<Review> reviews() {
        return database.read(sql -> sql.list(
                "select json from (select * from fair_play_flags order by at desc limit ?) latest order by deviations desc, id",
                row -> Json.read(Sql.json(row, 1), Review.class),
                MOST_REVIEWS));
    }
}
