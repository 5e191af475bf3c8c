package org.kibitz.chess.pgn;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;

/** One game as it was read, perhaps only in part: see {@link #error()}. */
public final class PgnGame {
    private final Map<String, String> tags;
    private final Map<String, String> byLowerCaseName = new HashMap<>();
    private final @Nullable Position start;
    private final List<PgnMove> moves;
    private final Outcome outcome;
    private final @Nullable Fault fault;
    private final boolean ended;

    record Fault(String message, @Nullable String refusedMove, boolean cutShort) {}

    record Outcome(@Nullable String result, Results.@Nullable Reason reason) {}

    PgnGame(
            Map<String, String> tags,
            @Nullable Position start,
            List<PgnMove> moves,
            Outcome outcome,
            @Nullable Fault fault,
            boolean ended) {
        this.tags = Collections.unmodifiableMap(new LinkedHashMap<>(tags));
        tags.forEach((name, value) -> byLowerCaseName.put(name.toLowerCase(Locale.ROOT), value));
        this.start = start;
        this.moves = List.copyOf(moves);
        this.outcome = outcome;
        this.fault = fault;
        this.ended = ended;
    }

    /** A tag's value as written, {@code ?} included. The name may be in any case. */
    public @Nullable String tag(String name) {
        return byLowerCaseName.get(name.toLowerCase(Locale.ROOT));
    }

    /** All tags, in the order and spelling of the input. */
    public Map<String, String> tags() {
        return tags;
    }

    /** The first position; null if the game is refused whole, as another variant is. */
    public @Nullable Position start() {
        return start;
    }

    /** The main line, as far as it is legal. */
    public List<PgnMove> moves() {
        return moves;
    }

    /** As {@link Results#canonical} gives it; null if the game goes on, is cut short, or is a bye with no points. */
    public @Nullable String result() {
        return outcome.result();
    }

    /** Whether the game is a forfeit or a bye, by its result's spelling, its Termination tag or a player "Bye". */
    public Results.@Nullable Reason reason() {
        return outcome.reason();
    }

    /** One line with file, line, game and cause; null if the whole game was read. */
    public @Nullable String error() {
        return fault == null ? null : fault.message();
    }

    /** The text of the illegal, ambiguous or unreadable move that follows {@link #moves()}, if there is one. */
    public @Nullable String refusedMove() {
        return fault == null ? null : fault.refusedMove();
    }

    /** Whether its result, {@code *} or another game follows the moves. If not, the input may be cut between two. */
    public boolean ended() {
        return ended;
    }

    /** Whether the input ended in the middle of this game, so that there may be more of it. */
    public boolean cutShort() {
        return fault != null && fault.cutShort();
    }
}
