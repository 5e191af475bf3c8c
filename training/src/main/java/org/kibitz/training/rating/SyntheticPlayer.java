package org.kibitz.training.rating;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.engine.Probe;
import org.kibitz.engine.RootPosition;
import org.kibitz.engine.Search;
import org.kibitz.engine.SearchLimits;
import org.kibitz.engine.SearchPriority;
import org.kibitz.models.human.SearchedMoves;
import org.kibitz.training.corpus.Probes;
import org.kibitz.training.label.Labels;

/**
 * Plays better or worse than any person, so that the estimate goes on rising and falling beyond the rated games.
 *
 * @param nodes of its search; 0 for a sparring partner, which picks either of the probe's moves if they are close
 * @param randomShare of its moves
 */
record SyntheticPlayer(int nodes, double randomShare) {
    static final SyntheticPlayer RANDOM = new SyntheticPlayer(Probe.NODES, 1);
    static final SyntheticPlayer ENGINE = new SyntheticPlayer(20_000, 0);
    static final SyntheticPlayer SPARRING = new SyntheticPlayer(0, 0);

    private static final double RANDOM_LEVEL = 200;
    private static final double ENGINE_LEVEL = 3400;
    private static final double CLOSE_GAP = 6;
    private static final int MOST_PLIES = 80;

    /** Sparring partners make the first moves, or every game between two engines would be the same. */
    private static final int VARIED_PLIES = 4;

    static SyntheticPlayer draw(Random random) {
        return switch (random.nextInt(12)) {
            case 0, 1, 2 -> ENGINE;
            case 3 -> new SyntheticPlayer(6_000, 0);
            case 4 -> new SyntheticPlayer(Probe.NODES, 0);
            case 5, 6 -> RANDOM;
            case 7, 8 -> new SyntheticPlayer(Probe.NODES, 0.1 + 0.6 * random.nextDouble() * random.nextDouble());
            default -> SPARRING;
        };
    }

    /** A convention, since nobody has rated these players. NaN for a sparring partner. */
    double level() {
        return nodes == 0
                ? Double.NaN
                : RANDOM_LEVEL + (ENGINE_LEVEL - RANDOM_LEVEL) * (1 - randomShare) / (1 + 12 * randomShare);
    }

    /** A game with this player as White. */
    List<Move> play(SyntheticPlayer black, Labels labels, Random random) {
        List<Move> moves = new ArrayList<>();
        Position position = Position.initial();
        while (moves.size() < MOST_PLIES && !position.legalMoves().isEmpty() && !position.isInsufficientMaterial()) {
            SyntheticPlayer mover = moves.size() % 2 == 0 ? this : black;
            Move move = (moves.size() < VARIED_PLIES && mover.randomShare < 1 ? SPARRING : mover)
                    .choose(position, labels, random);
            moves.add(move);
            position = position.play(move);
        }
        return moves;
    }

    private Move choose(Position position, Labels labels, Random random) {
        List<Move> legal = position.legalMoves();
        SearchedMoves probe = random.nextDouble() < randomShare
                ? null
                : Probes.of(List.of(position), labels).searched(0);
        if (probe == null) {
            return legal.get(random.nextInt(legal.size()));
        }
        if (nodes > Probe.NODES) {
            Search search = new Search(RootPosition.of(position), new SearchLimits(nodes, nodes, 1));
            var priority = SearchPriority.now(SearchPriority.Urgency.BACKFILL);
            return Uci.parse(
                    position,
                    labels.engines().search(search, priority).join().best().move());
        }
        Move second = probe.second();
        boolean close = probe.gap() != null && probe.gap() < CLOSE_GAP;
        return nodes == 0 && second != null && close && random.nextInt(3) > 0 ? second : probe.best();
    }
}
