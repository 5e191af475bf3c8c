package org.kibitz.timing.instinct;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;

/**
 * Guesses which move a person will play, with no search. A move's appeal comes from one hidden layer, which is the sum
 * of the weights of its {@link Cues}. Safe for many threads once trained.
 */
public final class Instinct {
    public static final String FILE = "instinct.bin.gz";
    public static final int WIDTH = 48;

    /** Weights are saved as whole numbers of this step. */
    private static final float STEP = 1f / 512;

    private final float[][] rows;
    private final float[] output;

    /** Keeps the arrays themselves, so that a trainer can go on changing them. */
    public Instinct(float[][] rows, float[] output) {
        this.rows = rows;
        this.output = output;
    }

    /** The chances of a position's legal moves, of which there must be at least one. */
    public Glance glance(Position position, Trail trail, List<Move> moves) {
        Cues cues = new Cues(position, trail);
        float[] board = sum(new float[WIDTH], cues.ofBoard());
        double[] appeals = new double[moves.size()];
        for (int i = 0; i < appeals.length; i++) {
            appeals[i] = appeal(sum(board, cues.of(moves.get(i))));
        }
        return new Glance(moves, appeals);
    }

    /** One move's appeal. Less the position's {@link Glance#logTotal()}, it is the logarithm of the move's chance. */
    public double appeal(Position position, Trail trail, Move move) {
        Cues cues = new Cues(position, trail);
        return appeal(sum(sum(new float[WIDTH], cues.ofBoard()), cues.of(move)));
    }

    /** A copy of {@code start} with these rows added. */
    public float[] sum(float[] start, int[] added) {
        float[] sum = start.clone();
        int at = 0;
        // Four at a time, since a loop this short costs more to enter than to run. The order of adding is the same.
        for (; at + 3 < added.length; at += 4) {
            float[] first = rows[added[at]];
            float[] second = rows[added[at + 1]];
            float[] third = rows[added[at + 2]];
            float[] fourth = rows[added[at + 3]];
            for (int i = 0; i < WIDTH; i++) {
                sum[i] = sum[i] + first[i] + second[i] + third[i] + fourth[i];
            }
        }
        for (; at < added.length; at++) {
            float[] row = rows[added[at]];
            for (int i = 0; i < WIDTH; i++) {
                sum[i] += row[i];
            }
        }
        return sum;
    }

    public float appeal(float[] hidden) {
        float twice = 0;
        for (int i = 0; i < WIDTH; i++) {
            twice += output[i] * (hidden[i] + Math.abs(hidden[i]));
        }
        return twice / 2;
    }

    /** Writes the weights gzipped, and closes the stream. */
    public void write(OutputStream stream) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(stream)))) {
            out.writeInt(rows.length);
            for (int at = 0; at <= rows.length; at++) {
                for (float weight : at < rows.length ? rows[at] : output) {
                    out.writeShort(Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(weight / STEP))));
                }
            }
        }
    }

    /** Reads what {@link #write} wrote, and closes the stream. */
    public static Instinct read(InputStream stream) throws IOException {
        try (InputStream unzipped = new GZIPInputStream(stream)) {
            ByteBuffer bytes = ByteBuffer.wrap(unzipped.readAllBytes());
            if (bytes.remaining() != Integer.BYTES + (Cues.ROWS + 1) * WIDTH * Short.BYTES
                    || bytes.getInt() != Cues.ROWS) {
                throw new IOException("it was made for other cues");
            }
            float[][] all = new float[Cues.ROWS + 1][WIDTH];
            for (float[] row : all) {
                for (int i = 0; i < WIDTH; i++) {
                    row[i] = bytes.getShort() * STEP;
                }
            }
            return new Instinct(Arrays.copyOf(all, Cues.ROWS), all[Cues.ROWS]);
        }
    }
}
