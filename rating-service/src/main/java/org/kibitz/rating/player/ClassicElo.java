package org.kibitz.rating.player;

import org.kibitz.events.Profile;

/** The classic Elo update, with the K factors of Potapenko's paper on rating a player from one game. */
final class ClassicElo {
    /** For a player with no listed rating. */
    static final int START = 1500;

    private static final int MASTER = 2400;
    private static final int BEGINNER_GAMES = 15;

    private ClassicElo() {}

    /** @param games how many of the player's games were rated before this one */
    static Profile.Classic update(double rating, int games, int opponent, double score) {
        double expected = 1 / (1 + Math.pow(10, (opponent - rating) / 400));
        int ordinary = games < BEGINNER_GAMES ? 25 : 15;
        int k = rating >= MASTER ? 10 : ordinary;
        double after = rating + k * (score - expected);
        return new Profile.Classic(rating, Math.round(expected * 1000) / 1000.0, k, Math.round(after * 10) / 10.0);
    }
}
