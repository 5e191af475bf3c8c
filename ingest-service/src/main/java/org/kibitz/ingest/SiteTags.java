package org.kibitz.ingest;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.Platform;

/** What a game's tags say about the site that it comes from. */
final class SiteTags {
    private static final String LICHESS = "(?i:(?:https?://)?(?:www\\.)?lichess\\.org)/";
    private static final String TAIL = "/?(?:[?#].*)?";
    /** A player's own link has four more characters. The words left out are pages as long as an id. */
    private static final Pattern LICHESS_GAME = Pattern.compile(
            LICHESS + "(?!training|analysis|practice|streamer)([A-Za-z0-9]{8})(?:[\\w-]{4})?(?:/white|/black)?" + TAIL);

    private static final Pattern LICHESS_CHAPTER =
            Pattern.compile(LICHESS + "(?:broadcast/[^/]+/[^/]+|study)/[A-Za-z0-9]{8}/([A-Za-z0-9]{8})" + TAIL);
    private static final Pattern CHESSCOM_GAME = Pattern.compile("(?i:(?:https?://)?(?:www\\.)?chess\\.com)/"
            + "(?:analysis/)?(?:game/)?(?:(live|daily)/)?(?:game/)?(\\d{1,20})" + TAIL);
    private static final List<String> BOARD_TAGS =
            List.of("BroadcastURL", "BroadcastName", "LiveChessVersion", "ePGN", "WhiteFideId", "BlackFideId");

    private SiteTags() {}

    /** The id that Lichess or Chess.com has for the game, if the tags hold one. */
    static @Nullable String gameId(PgnGame game) {
        return addresses(game)
                .map(SiteTags::idIn)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** What the tags give as any other site's or program's id, which may not be this game's alone. */
    static @Nullable String otherId(PgnGame game) {
        String given = TagValues.known(game, "GameURL", "GameId");
        String other = given == null || given.matches("0+|-1") ? null : given;
        // Some programs fill Link with the event's page, so an unknown link counts only if it ends in an id.
        String link = TagValues.known(game, "Link");
        return other == null && link != null && link.matches("(?i).*game.*[/=][\\w-]*\\d[\\w-]*/?") ? link : other;
    }

    static @Nullable Platform platform(PgnGame game) {
        String site = TagValues.folded(game.tag("Site"));
        if (addresses(game).anyMatch(address -> LICHESS_GAME.matcher(address).matches())) {
            return Platform.LICHESS;
        }
        if (addresses(game).anyMatch(address -> CHESSCOM_GAME.matcher(address).matches())) {
            return Platform.CHESSCOM;
        }
        if (BOARD_TAGS.stream().anyMatch(tag -> TagValues.known(game, tag) != null)
                || TagValues.folded(game.tag("Input")).startsWith("dgt")
                || addresses(game).anyMatch(address -> address.matches(".*(/broadcast/|chess\\.com/events/).*"))) {
            return Platform.BOARD;
        }
        return site.equals("chess.com") ? Platform.CHESSCOM : null;
    }

    private static Stream<String> addresses(PgnGame game) {
        return Stream.of("GameURL", "Link", "Site", "ChapterURL").map(game::tag).filter(Objects::nonNull);
    }

    private static @Nullable String idIn(String address) {
        for (Pattern pattern : List.of(LICHESS_GAME, LICHESS_CHAPTER)) {
            Matcher lichess = pattern.matcher(address);
            if (lichess.matches()) {
                return "lichess-" + lichess.group(1);
            }
        }
        Matcher chesscom = CHESSCOM_GAME.matcher(address);
        if (!chesscom.matches()) {
            return null;
        }
        return ("daily".equals(chesscom.group(1)) ? "chesscom-daily-" : "chesscom-") + chesscom.group(2);
    }
}
