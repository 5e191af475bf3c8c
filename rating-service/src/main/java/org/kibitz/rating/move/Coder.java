package org.kibitz.rating.move;

import java.util.Arrays;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Played;

/**
 * Turns a move into codes, each of which picks a row of a network's first layer: one for the range that each input
 * falls in, and one for each man on the board. A missing input has no code. Immutable.
 */
public final class Coder {
    private static final int MEN = 6 * 64;
    private static final int INPUTS = MoveInput.values().length;

    private final float[][] cuts;
    private final int[] firsts = new int[INPUTS + 1];

    /** @param cuts for each {@link MoveInput}, the rising values at which a new range starts */
    public Coder(float[][] cuts) {
        if (cuts.length != INPUTS) {
            throw new IllegalArgumentException("it has ranges for " + cuts.length + " inputs, not " + INPUTS);
        }
        this.cuts = cuts;
        for (int input = 0; input < INPUTS; input++) {
            firsts[input + 1] = firsts[input] + cuts[input].length + 1;
        }
    }

    public float[][] cuts() {
        return cuts;
    }

    /** The code of an input's lowest range. Its other ranges follow. */
    public int first(MoveInput input) {
        return firsts[input.ordinal()];
    }

    public int ranges(MoveInput input) {
        return cuts[input.ordinal()].length + 1;
    }

    /** The codes from this one on stand for the men on the board. */
    private int firstOfBoard() {
        return firsts[INPUTS] + 2 * MEN;
    }

    public int size() {
        return firstOfBoard() + 2 * MEN;
    }

    public short[] codes(Row<MoveInput> row, Played played) {
        Position after = played.after();
        short[] codes = new short[INPUTS + 2 + Long.bitCount(after.occupied())];
        int count = 0;
        float[] values = row.values();
        for (int input = 0; input < INPUTS; input++) {
            if (!Float.isNaN(values[input])) {
                int range = 0;
                for (float cut : cuts[input]) {
                    range += values[input] >= cut ? 1 : 0;
                }
                codes[count++] = (short) (firsts[input] + range);
            }
        }
        Color own = played.before().turn();
        int flip = own == Color.WHITE ? 0 : 56;
        int moved = firsts[INPUTS] + 64 * played.role().ordinal();
        codes[count++] = (short) (moved + (played.move().from() ^ flip));
        codes[count++] = (short) (moved + MEN + (played.move().to() ^ flip));
        for (Role role : Role.values()) {
            for (long men = after.pieces(role); men != 0; men &= men - 1) {
                int square = Squares.first(men);
                int side = Squares.contains(after.pieces(own), square) ? 0 : MEN;
                codes[count++] = (short) (firstOfBoard() + side + 64 * role.ordinal() + (square ^ flip));
            }
        }
        return Arrays.copyOf(codes, count);
    }

    /** The same move's codes had it come with no clock readings, and perhaps no time control. */
    public short[] untimed(short[] codes, boolean keepControl) {
        short[] kept = new short[codes.length];
        int count = 0;
        for (short code : codes) {
            if (code >= first(MoveInput.PLY) || (keepControl && code < first(MoveInput.CLOCK))) {
                kept[count++] = code;
            }
        }
        return Arrays.copyOf(kept, count);
    }
}
