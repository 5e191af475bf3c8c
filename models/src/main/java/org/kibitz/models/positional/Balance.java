package org.kibitz.models.positional;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;

/** A position as the forests read it: for each trait one side's lead, then for each both sides' total. */
public final class Balance {
    public static final List<String> INPUTS = Stream.of("lead_", "total_")
            .flatMap(kind -> Arrays.stream(PositionalFeature.values()).map(trait -> kind + trait.key()))
            .toList();

    public static final List<String> INPUTS_WITH_TURN = Stream.concat(
                    INPUTS.stream(), Stream.of("to_move", "halfmove_clock"))
            .toList();

    private final Position position;
    private final int[] white;
    private final int[] black;

    public Balance(Position position) {
        this.position = position;
        white = FeatureCounter.of(position, Color.WHITE);
        black = FeatureCounter.of(position, Color.BLACK);
    }

    /** A new row of {@link #INPUTS} from one side's view. */
    public float[] row(Color side) {
        float[] row = new float[INPUTS.size()];
        for (int i = 0; i < white.length; i++) {
            row[i] = side == Color.WHITE ? white[i] - black[i] : black[i] - white[i];
            row[white.length + i] = white[i] + black[i];
        }
        return row;
    }

    /** A new row of {@link #INPUTS_WITH_TURN} from one side's view. */
    public float[] rowWithTurn(Color side) {
        float[] row = Arrays.copyOf(row(side), INPUTS_WITH_TURN.size());
        row[INPUTS.size()] = position.turn() == side ? 1 : 0;
        row[INPUTS.size() + 1] = position.halfmoveClock();
        return row;
    }
}
