package org.kibitz.dashboard.view;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.Parameters;
import org.kibitz.dashboard.channel.Channel;
import org.kibitz.dashboard.channel.Follow;
import org.kibitz.events.Mode;
import org.kibitz.events.Player;

/** Which games a viewer wants. A null part leaves none out, and text is compared in any case. */
public record Filter(
        @Nullable String gameId,
        @Nullable String source,
        @Nullable String event,
        @Nullable String round,
        @Nullable String board,
        @Nullable String player,
        @Nullable Mode mode) {

    static final Filter ALL = new Filter(null, null, null, null, null, null, null);

    public static Filter of(Parameters given) {
        return new Filter(
                given.gameId(),
                given.text("source"),
                given.text("event"),
                given.text("round"),
                given.text("board"),
                given.text("player"),
                given.choice("mode", Mode.values()));
    }

    /** The games that a rule chooses among. */
    static Filter of(Follow follow) {
        return switch (follow.by()) {
            case GAME -> new Filter(follow.value(), null, null, null, null, null, null);
            case BOARD -> new Filter(null, null, null, null, follow.value(), null, null);
            case PLAYER -> new Filter(null, null, null, null, null, follow.value(), null);
            case EXCITEMENT -> ALL;
        };
    }

    Filter within(Channel channel) {
        return new Filter(gameId, channel.source(), channel.event(), round, board, player, mode);
    }

    boolean matches(Game game) {
        return (gameId == null || gameId.equals(game.gameId()))
                && (mode == null || mode == game.mode())
                && allows(source, game.source())
                && allows(event, game.event())
                && allows(round, game.round())
                && allows(board, boardOf(game))
                && (player == null || is(game.white()) || is(game.black()));
    }

    boolean mayMatch(String id, @Nullable String itsSource) {
        return (gameId == null || gameId.equals(id)) && allows(source, itsSource);
    }

    /** Whether news of a source as a whole is wanted. */
    boolean admitsSource(@Nullable String name) {
        return allows(source, name)
                && Stream.of(gameId, event, round, board, player).allMatch(Objects::isNull);
    }

    private boolean is(@Nullable Player who) {
        return who != null && (allows(player, who.id()) || allows(player, who.name()));
    }

    /** Broadcasts often give the board only in the round, as in {@code 3.12}. */
    static @Nullable String boardOf(Game game) {
        String round = game.round();
        return game.board() != null || round == null || !round.contains(".")
                ? game.board()
                : round.substring(round.lastIndexOf('.') + 1);
    }

    private static boolean allows(@Nullable String wanted, @Nullable String value) {
        return wanted == null || wanted.equalsIgnoreCase(value);
    }
}
