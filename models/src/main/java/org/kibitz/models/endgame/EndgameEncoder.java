package org.kibitz.models.endgame;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.kibitz.chess.Move;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;

/**
 * What the networks read and write. The inputs are the geometry of a position in its {@linkplain Symmetry standard
 * form}, one set in each group. There is an output for each kind of move.
 */
public final class EndgameEncoder {
    /** A king's 8 steps, then the third man's 8 directions by 7 distances. Lesser promotions take a pawn's unused ones. */
    public static final int OUTPUTS = 8 + 8 * 7;

    private static final List<String> MEN = List.of("king", "man", "loneKing");
    private static final int OFFSETS = 15;

    public static final List<String> INPUTS = names();

    private EndgameEncoder() {}

    private static List<String> names() {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < MEN.size(); i++) {
            String man = MEN.get(i);
            String pair = man + ".to." + MEN.get((i + 1) % MEN.size());
            IntStream.range(0, 8).forEach(file -> names.add(man + ".file." + file));
            IntStream.range(0, 8).forEach(rank -> names.add(man + ".rank." + rank));
            IntStream.rangeClosed(-7, 7).forEach(files -> names.add(pair + ".files." + files));
            IntStream.rangeClosed(-7, 7).forEach(ranks -> names.add(pair + ".ranks." + ranks));
            IntStream.range(0, 8).forEach(steps -> names.add(pair + ".steps." + steps));
        }
        return List.copyOf(names);
    }

    /** The inputs that are 1. All others are 0. */
    public static int[] inputs(EndgamePosition setup) {
        int[] squares = {setup.king(), setup.man(), setup.loneKing()};
        int[] inputs = new int[5 * squares.length];
        for (int i = 0; i < squares.length; i++) {
            int next = squares[(i + 1) % squares.length];
            int files = Squares.file(next) - Squares.file(squares[i]);
            int ranks = Squares.rank(next) - Squares.rank(squares[i]);
            int start = i * INPUTS.size() / squares.length;
            inputs[5 * i] = start + Squares.file(squares[i]);
            inputs[5 * i + 1] = start + 8 + Squares.rank(squares[i]);
            inputs[5 * i + 2] = start + 16 + files + 7;
            inputs[5 * i + 3] = start + 16 + OFFSETS + ranks + 7;
            inputs[5 * i + 4] = start + 16 + 2 * OFFSETS + Math.max(Math.abs(files), Math.abs(ranks));
        }
        return inputs;
    }

    public static int output(EndgamePosition setup, Move move) {
        int files = Squares.file(move.to()) - Squares.file(move.from());
        int ranks = Squares.rank(move.to()) - Squares.rank(move.from());
        int cell = 3 * (Integer.signum(ranks) + 1) + Integer.signum(files) + 1;
        int direction = cell < 4 ? cell : cell - 1;
        if (move.from() != setup.man()) {
            return direction;
        }
        Role promotion = move.promotion();
        int distance = promotion == null || promotion == Role.QUEEN
                ? Math.max(Math.abs(files), Math.abs(ranks))
                : 2 + promotion.ordinal();
        return 8 + 7 * direction + distance - 1;
    }
}
