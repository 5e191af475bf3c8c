package org.kibitz.dashboard.view;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.rules.Rules;
import org.kibitz.events.GameIds;
import org.kibitz.events.Mode;
import org.kibitz.events.Player;

/** What games and alerts are looked up by. A term is a digest, so it has one length and names nobody. */
final class Terms {
    static final long ANY = of("any", "");

    /** A game that some viewer may not have seen the end of. */
    static final long OPEN = of("open", "");

    static final long DELETED = of("deleted", "");

    private Terms() {}

    /** Those of every filter that the game matches, and of every mark that covers one of its players. */
    static Set<Long> of(Game game, Rules rules) {
        Set<Long> terms = of(game.source(), game.event(), game.round(), Filter.boardOf(game), game.mode());
        terms.add(ANY);
        add(terms, "event", Filter.originalEvent(game));
        String formerId = GameIds.former(game.gameId());
        if (!formerId.equals(game.gameId())) {
            terms.add(formerId(formerId));
        }
        Filter.roundAndParents(game.round()).forEach(round -> terms.add(round(round)));
        add(terms, "result", game.result());
        terms.addAll(of(game.white()));
        terms.addAll(of(game.black()));
        rules.playerIds(game).forEach(id -> terms.add(marked(id)));
        return terms;
    }

    /** Empty for a filter that leaves no game out. */
    static Set<Long> of(Filter filter) {
        Set<Long> terms = of(filter.source(), filter.event(), filter.round(), filter.board(), filter.mode());
        add(terms, "player", filter.player());
        return terms;
    }

    static Set<Long> of(@Nullable Player player) {
        Set<Long> terms = new HashSet<>();
        if (player != null) {
            add(terms, "player", player.id());
            add(terms, "player", player.name());
        }
        return terms;
    }

    static long source(String name) {
        return of("source", name);
    }

    static long round(String round) {
        return of("round", round);
    }

    static long result(String result) {
        return of("result", result);
    }

    /** The games that had this id before their producer used it again. */
    static long formerId(String gameId) {
        return of("former id", gameId);
    }

    static long marked(String playerId) {
        return of("marked", playerId);
    }

    static long alerts(@Nullable String type) {
        return type == null ? ANY : of("type", type);
    }

    private static Set<Long> of(
            @Nullable String source,
            @Nullable String event,
            @Nullable String round,
            @Nullable String board,
            @Nullable Mode mode) {
        Set<Long> terms = new HashSet<>();
        add(terms, "source", source);
        add(terms, "event", event);
        add(terms, "round", round);
        add(terms, "board", board);
        add(terms, "mode", mode == null ? null : mode.name());
        return terms;
    }

    private static void add(Set<Long> terms, String field, @Nullable String value) {
        if (value != null) {
            terms.add(of(field, value));
        }
    }

    /** The same for texts that {@link String#equalsIgnoreCase} takes for equal. */
    private static long of(String field, String value) {
        StringBuilder text = new StringBuilder(field).append(' ');
        value.codePoints().forEach(each -> text.appendCodePoint(Character.toLowerCase(Character.toUpperCase(each))));
        return Long.parseUnsignedLong(GameIds.digest(text.toString()), 16);
    }
}
