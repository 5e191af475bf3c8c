package org.kibitz.training.rating;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;
import org.kibitz.chess.Uci;
import org.kibitz.chess.clock.GameClock;
import org.kibitz.chess.clock.Venue;
import org.kibitz.chess.feature.Phase;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.events.Features;
import org.kibitz.models.trees.inputs.Played;
import org.kibitz.rating.move.Seen;

/** A game's moves as the rating service would see them, without the cost of making whole records. */
final class Replay {
    private Replay() {}

    static List<Seen> of(PgnGame game, Venue venue, int mostPlies) {
        Position position = requireNonNull(game.start());
        GameClock clock = GameClock.start(game.tag("TimeControl"), venue);
        Phase phase = Phase.OPENING.after(position);
        List<Seen> moves = new ArrayList<>();
        for (PgnMove move :
                game.moves().subList(0, Math.min(mostPlies, game.moves().size()))) {
            Played played = Played.of(position, Uci.write(position, move.move()));
            clock = clock.after(position.turn(), move.clockMs(), move.elapsedMs());
            position = played.after();
            phase = phase.after(position);
            moves.add(new Seen(
                    played,
                    moves.size() + 1,
                    Features.Phase.valueOf(phase.name()),
                    clock.baseMs(),
                    clock.incrementMs(position.turn()),
                    move.clockMs(),
                    clock.spentMs()));
        }
        return moves;
    }

    /** The win percent that each move lost by the file's own deep scores; NaN where it has none. A label, never an input. */
    static float[] losses(PgnGame game, int plies) {
        float[] losses = new float[plies];
        double sign = requireNonNull(game.start()).turn() == Color.WHITE ? 1 : -1;
        double before = Double.NaN;
        for (int i = 0; i < plies; i++) {
            double after = winPercent(game.moves().get(i).eval());
            losses[i] = (float) Math.max(0, (i % 2 == 0 ? sign : -sign) * (before - after));
            before = after;
        }
        return losses;
    }

    private static double winPercent(@Nullable Score score) {
        if (score instanceof Score.Centipawns cp) {
            return 100 / (1 + Math.exp(-0.00368208 * Math.max(-1000, Math.min(1000, cp.value()))));
        }
        return score instanceof Score.Mate mate ? 50 + 47.5 * Integer.signum(mate.moves()) : Double.NaN;
    }
}
