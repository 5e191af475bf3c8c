package org.kibitz.ingest;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Lichess's addresses, as a browser shows them or as its API has them. */
final class LichessNames {
    private static final String ID = "([A-Za-z0-9]{8})";
    /** A player's own link has four more characters. The words left out are pages as long as an id. */
    private static final Pattern GAME = Pattern.compile("(?:/embed(?:/game)?|/api/stream/game|/game/export)?/"
            + "(?!training|analysis|practice|streamer|insights|features)" + ID + "(?:[\\w-]{4})?(?:/white|/black)?");

    private static final Pattern ROUND = Pattern.compile("(?:(?:/embed)?/broadcast/[^/]+/[^/]+|/api(?:/stream)?"
            + "/broadcast/round)/" + ID + "(?:/" + ID + ")?(?:\\.pgn)?");
    private static final Pattern TOURNAMENT = Pattern.compile(
            "(?:(?:/embed)?/broadcast/(?!by/)[^/]+|/api/broadcast|/api/stream/broadcast/tour)/" + ID + "(?:\\.pgn)?");
    private static final Pattern TV = Pattern.compile("(?i)/tv(?:/([\\w-]{1,30}))?");
    private static final Pattern USER = Pattern.compile("(?:/@|/api/games/user)/([\\w-]{2,30})(?:/all|/download)?");
    private static final List<String> CHANNELS =
            List.of("bullet", "blitz", "rapid", "classical", "ultraBullet", "chess960", "bot", "computer");
    private static final Set<String> VARIANT_CHANNELS =
            Set.of("antichess", "atomic", "crazyhouse", "horde", "kingofthehill", "racingkings", "threecheck");

    private LichessNames() {}

    /** What follows {@code lichess:}. */
    static SourceSpec named(String text) {
        Matcher tv = TV.matcher("/" + text);
        if (!tv.matches()) {
            throw new IllegalArgumentException(
                    "lichess: takes tv or tv/CHANNEL; name a game, broadcast or user by its web address");
        }
        return channel(tv.group(1));
    }

    /** The source at this path, if it is one. */
    static @Nullable SourceSpec at(String address) {
        String path = address.replaceFirst("/$", "");
        Matcher tv = TV.matcher(path);
        if (tv.matches()) {
            return channel(tv.group(1));
        }
        Matcher round = ROUND.matcher(path);
        if (round.matches()) {
            return new SourceSpec.LichessRound(round.group(1), round.group(2));
        }
        Matcher tournament = TOURNAMENT.matcher(path);
        if (tournament.matches()) {
            return new SourceSpec.LichessTournament(tournament.group(1));
        }
        Matcher user = USER.matcher(path);
        if (user.matches()) {
            return new SourceSpec.LichessUser(user.group(1).toLowerCase(Locale.ROOT));
        }
        Matcher game = GAME.matcher(path);
        return game.matches() ? new SourceSpec.LichessGame(game.group(1)) : null;
    }

    private static SourceSpec channel(@Nullable String name) {
        if (name == null || name.equalsIgnoreCase("best")) {
            return new SourceSpec.LichessTv("");
        }
        if (VARIANT_CHANNELS.contains(name.toLowerCase(Locale.ROOT))) {
            throw new IllegalArgumentException(
                    "the variant " + name + " is not supported, only standard chess and Chess960");
        }
        return CHANNELS.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .map(SourceSpec.LichessTv::new)
                .orElseThrow(() -> new IllegalArgumentException(
                        "Lichess TV has no channel " + name + "; it has best, " + String.join(", ", CHANNELS)));
    }
}
