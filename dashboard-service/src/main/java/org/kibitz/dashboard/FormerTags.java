package org.kibitz.dashboard;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameTags;
import org.kibitz.events.Player;

/** The values that edits have replaced since a game's start. They keep it hidden, and keep it on air. */
public record FormerTags(List<Player> players, List<String> events, List<String> rounds, List<String> boards) {
    static final FormerTags NONE = new FormerTags(List.of(), List.of(), List.of(), List.of());

    private static final int MOST_EACH = 16;

    FormerTags afterEdit(GameTags before, GameTags after) {
        List<Player> renamed = add(players, renamed(before.white(), after.white(), after.black()));
        FormerTags next = new FormerTags(
                add(renamed, renamed(before.black(), after.black(), after.white())),
                add(events, replaced(before.event(), after.event())),
                add(rounds, replaced(before.round(), after.round())),
                add(boards, replaced(board(before.board(), before.round()), board(after.board(), after.round()))));
        return next.equals(this) ? this : next;
    }

    /** Broadcasts often give the board only in the round, as in {@code 3.12}. */
    public static @Nullable String board(@Nullable String board, @Nullable String round) {
        return board != null || round == null || !round.contains(".")
                ? board
                : round.substring(round.lastIndexOf('.') + 1);
    }

    /** Null if the player is still there as before, or if ids show that somebody else has taken the seat. */
    private static @Nullable Player renamed(@Nullable Player was, @Nullable Player seated, @Nullable Player opposite) {
        if (was == null || same(was, seated) || same(was, opposite)) {
            return null;
        }
        boolean stillPlays =
                Stream.of(seated, opposite).anyMatch(each -> each != null && Objects.equals(each.id(), was.id()));
        boolean substituted = !stillPlays && hasOwnId(was) && hasOwnId(seated);
        return substituted ? null : new Player(was.id(), was.name(), null, null);
    }

    private static boolean same(Player one, @Nullable Player other) {
        return other != null && Objects.equals(one.id(), other.id()) && Objects.equals(one.name(), other.name());
    }

    private static boolean hasOwnId(@Nullable Player player) {
        return player != null && player.id() != null && !player.id().startsWith("name:");
    }

    private static @Nullable String replaced(@Nullable String before, @Nullable String after) {
        return Objects.equals(before, after) ? null : before;
    }

    private static <T> List<T> add(List<T> values, @Nullable T value) {
        return value == null || values.size() == MOST_EACH || values.contains(value)
                ? values
                : Stream.concat(values.stream(), Stream.of(value)).toList();
    }
}
