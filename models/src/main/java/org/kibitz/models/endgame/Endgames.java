package org.kibitz.models.endgame;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.StoredModel;

/**
 * Exact answers for king and queen, rook or pawn against king, for either colour, and a network's move beside them.
 * Thread-safe. Loading only reads the weights: an ending is solved when first needed.
 */
public final class Endgames {
    public static final String NAME = "endgame";
    public static final int FORMAT = 2;

    /** For each ending the strong side's, then the lone king's. */
    private final List<MoveNetwork> networks;

    /**
     * What best play brings. Like any table of distances to mate, it takes no notice of the fifty-move rule.
     *
     * @param mateIn in moves, negative when Black mates; 0 for checkmate; null for a draw
     * @param bestMove UCI, from the table; null, like {@code networkMove}, if there is no legal move
     * @param networkMove UCI, the network's own choice
     */
    public record Answer(
            @Nullable Integer mateIn,
            @Nullable String bestMove,
            @Nullable String networkMove) {}

    private Endgames(List<MoveNetwork> networks) {
        this.networks = networks;
    }

    /** @throws ModelException if a file is missing or damaged */
    public static Endgames load(ModelFiles files) {
        return new StoredModel(files, NAME, FORMAT, EndgameEncoder.INPUTS).weights(weights -> {
            List<MoveNetwork> networks = new ArrayList<>();
            for (Ending ending : Ending.values()) {
                networks.add(new MoveNetwork(weights, ending.networkName(true)));
                networks.add(new MoveNetwork(weights, ending.networkName(false)));
            }
            return new Endgames(networks);
        });
    }

    /** Whether {@link #probe} has an answer. It solves nothing. */
    public static boolean covers(Position position) {
        return EndgamePosition.of(position) != null;
    }

    /** Empty for any other material, a lone bishop or knight included. */
    public Optional<Answer> probe(Position position) {
        EndgamePosition setup = EndgamePosition.of(position);
        if (setup == null) {
            return Optional.empty();
        }
        boolean white = EndgamePosition.strongSide(position) == Color.WHITE;
        Integer mateIn = BestPlay.mateIn(position);
        if (position.legalMoves().isEmpty()) {
            return Optional.of(new Answer(mateIn, null, null));
        }
        Move chosen = network(setup.ending(), setup.strongToMove())
                .choose(List.of(setup))
                .get(0);
        int flip = white ? 0 : 56;
        return Optional.of(new Answer(
                mateIn,
                Uci.write(position, BestPlay.bestMove(position, setup.strongToMove())),
                Uci.write(position, new Move(chosen.from() ^ flip, chosen.to() ^ flip, chosen.promotion()))));
    }

    public MoveNetwork network(Ending ending, boolean strongSide) {
        return networks.get(2 * ending.ordinal() + (strongSide ? 0 : 1));
    }
}
