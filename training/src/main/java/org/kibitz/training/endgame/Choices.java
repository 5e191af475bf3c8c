package org.kibitz.training.endgame;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.models.endgame.EndgamePosition;
import org.kibitz.models.endgame.Ending;
import org.kibitz.models.endgame.Tables;

/** The moves that a network has chosen, by position. Where it gave no legal move, there is none. */
public final class Choices implements Function<EndgamePosition, @Nullable Move> {
    private final Map<Ending, @Nullable Move[]> moves = new EnumMap<>(Ending.class);

    public void put(EndgamePosition setup, @Nullable Move move) {
        of(setup.ending())[setup.index()] = move;
    }

    public void putAll(List<EndgamePosition> setups, List<Move> chosen) {
        for (int i = 0; i < setups.size(); i++) {
            put(setups.get(i), chosen.get(i));
        }
    }

    @Override
    public @Nullable Move apply(EndgamePosition setup) {
        return of(setup.ending())[setup.index()];
    }

    /** Whether a win is still a win after the move, or a draw still a draw. */
    public boolean keepsResult(EndgamePosition setup) {
        Move move = apply(setup);
        return move != null && (Tables.plies(setup) == Tables.DRAW) == (Tables.plies(setup.after(move)) == Tables.DRAW);
    }

    public boolean isBest(EndgamePosition setup) {
        return keepsResult(setup)
                && (Tables.plies(setup) == Tables.DRAW
                        || Tables.plies(setup.after(Objects.requireNonNull(apply(setup)))) == Tables.plies(setup) - 1);
    }

    private @Nullable Move[] of(Ending ending) {
        return moves.computeIfAbsent(ending, key -> new Move[EndgamePosition.INDEXES]);
    }
}
