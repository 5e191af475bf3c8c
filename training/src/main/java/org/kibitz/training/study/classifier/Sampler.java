package org.kibitz.training.study.classifier;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;

/** Draws the paper's two data sets from games. No position comes twice in a set, over all the draws of one sampler. */
final class Sampler {
    private static final int RANDOM_MOVES = 3;

    private final Random random;
    private final Set<Long> seenPlayed = new HashSet<>();
    private final Set<Long> seenMixed = new HashSet<>();

    /** A position, as the move that leads to it. */
    record Step(Position before, Move move) {
        Position after() {
            return before.play(move);
        }
    }

    /**
     * Two shuffled sets of one size.
     *
     * @param played every position of the first games
     * @param mixed a sample of those positions and of the three that random moves make from each
     */
    record Sets(List<Step> played, List<Step> mixed) {}

    Sampler(long seed) {
        random = new Random(seed);
    }

    /** The sets are smaller than {@code size} if the games run out. */
    Sets draw(List<PgnGame> games, int size) {
        List<Step> played = new ArrayList<>();
        for (PgnGame game : games) {
            Position position = Objects.requireNonNull(game.start());
            for (PgnMove move : game.moves()) {
                Step step = new Step(position, move.move());
                position = step.after();
                if (played.size() < size && !seenMixed.contains(position.hash()) && seenPlayed.add(position.hash())) {
                    played.add(step);
                }
            }
        }
        List<Step> pool = new ArrayList<>(played);
        played.forEach(step -> pool.addAll(randomSteps(step.after())));
        Collections.shuffle(pool, random);
        List<Step> mixed = new ArrayList<>();
        for (Step step : pool) {
            if (mixed.size() < played.size() && seenMixed.add(step.after().hash())) {
                mixed.add(step);
            }
        }
        Collections.shuffle(played, random);
        return new Sets(played, mixed);
    }

    private List<Step> randomSteps(Position position) {
        List<Move> moves = position.legalMoves();
        if (moves.size() < RANDOM_MOVES) {
            return List.of();
        }
        Collections.shuffle(moves, random);
        return moves.stream()
                .limit(RANDOM_MOVES)
                .map(move -> new Step(position, move))
                .toList();
    }
}
