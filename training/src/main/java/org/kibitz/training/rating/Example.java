package org.kibitz.training.rating;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Side;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.rating.PlayerEvidence;
import org.kibitz.rating.RatingNetworks;
import org.kibitz.rating.RatingNetworks.Context;
import org.kibitz.rating.move.MoveEvidence;
import org.kibitz.rating.move.MoveTime;

/**
 * A game as the rating networks see it.
 *
 * @param whiteLevel NaN, like Black's, for a player who is there only as an opponent
 * @param thinks one for each move
 */
record Example(
        double whiteLevel,
        double blackLevel,
        Context context,
        List<MoveEvidence> moves,
        List<@Nullable MoveTime> thinks) {
    /** Base and increment, in seconds. */
    private static final int[][] CONTROLS = {
        {60, 0}, {180, 0}, {180, 2}, {300, 0}, {300, 3}, {600, 0}, {600, 0}, {900, 10}
    };

    double level(Side side) {
        return side == Side.WHITE ? whiteLevel : blackLevel;
    }

    boolean timed() {
        return thinks.stream().anyMatch(think -> think != null);
    }

    /** With no clocks, and perhaps no time control either. */
    Example untimed(boolean keepTempo) {
        Context known = keepTempo ? context : new Context(null, context.overTheBoard());
        return new Example(whiteLevel, blackLevel, known, moves, Collections.nCopies(moves.size(), null));
    }

    Example withoutEngine() {
        return new Example(
                whiteLevel,
                blackLevel,
                context,
                moves.stream().map(MoveEvidence::withoutEngine).toList(),
                thinks);
    }

    /** The same moves with think times that owe nothing to the position, so that the networks learn to pass over those. */
    Example onATimer(Random random) {
        int[] control = CONTROLS[random.nextInt(CONTROLS.length)];
        double gameSeconds = control[0] + 40.0 * control[1];
        List<@Nullable MoveTime> timer = new ArrayList<>(Collections.nCopies(moves.size(), null));
        for (int side = 0; side < 2; side++) {
            double usual = 0.2 * Math.pow(gameSeconds / 8, Math.sqrt(random.nextDouble()));
            double jitter = new double[] {0, 0, 0.15, 0.4}[random.nextInt(4)];
            double clock = control[0];
            for (int ply = 2 + side; ply < moves.size(); ply += 2) {
                double spent = Math.min(clock / 2, usual * Math.exp(jitter * random.nextGaussian()));
                clock += control[1] - spent;
                timer.set(ply, new MoveTime(control[0], control[1], Math.rint(clock), Math.rint(spent)));
            }
        }
        return new Example(whiteLevel, blackLevel, new Context(Tempo.of(gameSeconds), false), moves, timer);
    }

    /** White's evidence and Black's, before the first ply and after each. */
    List<List<PlayerEvidence>> evidence(RatingNetworks networks) {
        List<List<PlayerEvidence>> all = new ArrayList<>(List.of(List.of(PlayerEvidence.NONE, PlayerEvidence.NONE)));
        for (int ply = 0; ply < moves.size(); ply++) {
            List<PlayerEvidence> sides = new ArrayList<>(all.get(ply));
            sides.set(ply % 2, networks.add(sides.get(ply % 2), moves.get(ply), thinks.get(ply)));
            all.add(sides);
        }
        return all;
    }
}
