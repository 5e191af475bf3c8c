package org.kibitz.training.endgame;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.models.endgame.Ending;
import org.kibitz.models.endgame.Setup;
import org.kibitz.models.endgame.Tables;

/** The moves that a network has chosen, by position. Where it gave no legal move, there is none. */
public final class Choices implements Function<Setup, @Nullable Move> {
    private final Map<Ending, @Nullable Move[]> moves = new EnumMap<>(Ending.class);

    public void put(Setup setup, @Nullable Move move) {
        of(setup.ending())[setup.index()] = move;
    }

    public void putAll(List<Setup> setups, List<Move> chosen) {
        for (int i = 0; i < setups.size(); i++) {
            put(setups.get(i), chosen.get(i));
        }
    }

    @Override
    public @Nullable Move apply(Setup setup) {
        return of(setup.ending())[setup.index()];
    }

    /** Whether a win is still a win after the move, or a draw still a draw. */
    public boolean keepsResult(Setup setup) {
        Move move = apply(setup);
        return move != null && (Tables.plies(setup) == Tables.DRAW) == (Tables.plies(setup.after(move)) == Tables.DRAW);
    }

    public boolean isBest(Setup setup) {
        return keepsResult(setup)
                && (Tables.plies(setup) == Tables.DRAW
                        || Tables.plies(setup.after(Objects.requireNonNull(apply(setup)))) == Tables.plies(setup) - 1);
    }

    private @Nullable Move[] of(Ending ending) {
        return moves.computeIfAbsent(ending, key -> new Move[Setup.INDEXES]);
    }
}
