package org.kibitz.ingest;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.GameTags;
import org.kibitz.events.Platform;

/** A game's event, round and board, from whichever of its tags give them. */
public record Placement(
        @Nullable String event,
        @Nullable String round,
        @Nullable String board) {
    /** What Lichess writes as the event when the organiser gave none: the round's name and the players. */
    private static final Pattern ROUND_AND_PLAYERS =
            Pattern.compile("(?i)(?:round|game) (\\d{1,4})[^:]{0,40}: .+ - .+");

    private static final Pattern BROADCAST = Pattern.compile(
            "(?i)(?:https?://)?(?:www\\.)?lichess\\.org/broadcast/([^/]+)/(?:(?:round|game)-(\\d{1,4})\\b)?[^/]*/.+");
    private static final Pattern ROUND_AND_BOARD = Pattern.compile("\\d+(?:\\.\\d+)*\\.0*([1-9]\\d*)");

    static Placement of(PgnGame game) {
        String event = TagValues.known(game, "Event");
        Matcher title = ROUND_AND_PLAYERS.matcher(event == null ? "" : event);
        boolean titled = title.matches();
        Matcher address = Stream.of("BroadcastURL", "GameURL", "ChapterURL", "Site")
                .map(name -> BROADCAST.matcher(String.valueOf(game.tag(name))))
                .filter(Matcher::matches)
                .findFirst()
                .orElse(null);
        String broadcast = TagValues.known(game, "BroadcastName");
        if (broadcast != null) {
            event = broadcast;
        } else if (address != null
                && (titled || event == null)
                && !address.group(1).equals("-")) {
            event = address.group(1).replaceAll("-+", " ");
        }
        String round = TagValues.known(game, "Round");
        if (round == null) {
            round = titled ? title.group(1) : address == null ? null : address.group(2);
        }
        String board = TagValues.known(game, "Board");
        Matcher numbered = ROUND_AND_BOARD.matcher(round == null ? "" : round);
        return new Placement(event, round, board == null && numbered.matches() ? numbered.group(1) : board);
    }

    /** The {@code Event} tag, where it names an event and another tag has been preferred to it. */
    @Nullable
    String replacedEvent(PgnGame game) {
        String written = TagValues.known(game, "Event");
        return written == null
                        || written.equals(event)
                        || ROUND_AND_PLAYERS.matcher(written).matches()
                ? null
                : written;
    }

    /** Whether only its place among the games of its round can give the game a board. Online games have none. */
    public static boolean goesByOrder(GameTags tags) {
        boolean online = tags.platform() == Platform.LICHESS || tags.platform() == Platform.CHESSCOM;
        return tags.board() == null && tags.event() != null && tags.round() != null && !online;
    }

    /** Whether it is from a Lichess broadcast, where even a round's only game is on board 1. */
    public static boolean isBroadcast(GameTags tags) {
        Map<String, String> others = Objects.requireNonNullElse(tags.otherTags(), Map.of());
        return others.containsKey("BroadcastName")
                || Stream.concat(Stream.ofNullable(tags.site()), others.values().stream())
                        .anyMatch(BROADCAST.asMatchPredicate());
    }
}
