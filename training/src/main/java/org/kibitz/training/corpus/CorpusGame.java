package org.kibitz.training.corpus;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.models.human.Conditions;
import org.kibitz.models.trees.inputs.Tempo;

/**
 * A game from the standard start, in a few bytes a ply. Side 0 is White, and plies count from 0.
 *
 * @param key a hash of the game, which fixes its place in any shuffled order
 * @param event a hash of the event's name
 * @param random whether it belongs to a random sample of all of a site's games
 * @param whitePoints in half points; -1 with no result
 * @param baseSeconds 0 if unknown
 * @param clocks the mover's seconds after each ply; empty unless all are known
 * @param winPercents White's after each ply by the file's deep score, NaN where it has none; empty if it has none at all
 */
@SuppressWarnings("ArrayRecordComponent")
public record CorpusGame(
        Source source,
        long key,
        int event,
        boolean random,
        Tempo tempo,
        Player white,
        Player black,
        int whitePoints,
        int baseSeconds,
        int incrementSeconds,
        short[] moves,
        float[] clocks,
        float[] winPercents) {
    public static final int BANDS = 6;

    private static final Role[] ROLES = Role.values();

    /**
     * @param id a hash of the FIDE id or the name; 0 if unknown
     * @param rating on today's scale of the game's site or of FIDE
     */
    public record Player(int id, int rating) {}

    public Player player(int side) {
        return side % 2 == 0 ? white : black;
    }

    public Conditions conditions() {
        return new Conditions(tempo, source.overTheBoard());
    }

    /** The level of a side, or of the player of a ply. */
    public double level(int side) {
        return conditions().level(player(side).rating());
    }

    public double meanRating() {
        return (white.rating() + black.rating()) / 2.0;
    }

    /** One of {@link #BANDS} by mean rating: under 1800, then steps of 200 up to 2600 and over. */
    public int band() {
        return (int) Math.max(0, Math.min(BANDS - 1, Math.floor((meanRating() - 1600) / 200)));
    }

    /** Whether it is kept from the networks: Lichess's random sample, and one over-the-board event in 16. In a file with no Origin tags, one game in 16 stands for the sample. */
    public boolean validation() {
        return source.overTheBoard() ? Math.floorMod(event, 16) == 0 : source == Source.LICHESS_CLOCKS && random;
    }

    public int plies() {
        return moves.length;
    }

    public Move move(int ply) {
        int promotion = moves[ply] >> 12;
        return new Move(moves[ply] & 63, (moves[ply] >> 6) & 63, promotion == 0 ? null : ROLES[promotion]);
    }

    public static short code(Move move) {
        Role promotion = move.promotion();
        return (short) (move.from() | (move.to() << 6) | (promotion == null ? 0 : promotion.ordinal() << 12));
    }

    /** The position before each ply, and the last. */
    public List<Position> positions() {
        List<Position> positions = new ArrayList<>(List.of(Position.initial()));
        for (int ply = 0; ply < moves.length; ply++) {
            positions.add(positions.get(ply).play(move(ply)));
        }
        return positions;
    }

    /** The win percent that a ply gave away by the file's deep scores; NaN if they do not tell. */
    public float deepLoss(int ply) {
        if (ply == 0 || winPercents.length == 0) {
            return Float.NaN;
        }
        return Math.max(0, (winPercents[ply - 1] - winPercents[ply]) * (ply % 2 == 0 ? 1 : -1));
    }

    void write(DataOutputStream out) throws IOException {
        out.writeLong(key);
        out.writeBoolean(random);
        for (int number : new int[] {
            event, tempo.ordinal(), white.id(), white.rating(), black.id(), black.rating(), whitePoints, baseSeconds
        }) {
            out.writeInt(number);
        }
        out.writeInt(incrementSeconds);
        out.writeInt(moves.length);
        for (short move : moves) {
            out.writeShort(move);
        }
        for (float[] numbers : List.of(clocks, winPercents)) {
            out.writeInt(numbers.length);
            for (float number : numbers) {
                out.writeFloat(number);
            }
        }
    }

    static CorpusGame read(Source source, DataInputStream in) throws IOException {
        long key = in.readLong();
        boolean random = in.readBoolean();
        return new CorpusGame(
                source,
                key,
                in.readInt(),
                random,
                Tempo.values()[in.readInt()],
                new Player(in.readInt(), in.readInt()),
                new Player(in.readInt(), in.readInt()),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                shorts(in),
                floats(in),
                floats(in));
    }

    private static short[] shorts(DataInputStream in) throws IOException {
        short[] numbers = new short[in.readInt()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = in.readShort();
        }
        return numbers;
    }

    private static float[] floats(DataInputStream in) throws IOException {
        float[] numbers = new float[in.readInt()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = in.readFloat();
        }
        return numbers;
    }
}
