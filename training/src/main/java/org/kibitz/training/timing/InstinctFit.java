package org.kibitz.training.timing;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.timing.instinct.Cues;
import org.kibitz.timing.instinct.Glance;
import org.kibitz.timing.instinct.Instinct;
import org.kibitz.timing.instinct.Trail;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Stats;

/**
 * Fits {@link Instinct} to the moves that people played, in one pass of stochastic gradient descent. A position touches
 * a few hundred of the rows, so plain loops are far cheaper here than tensors.
 */
final class InstinctFit {
    private static final int WIDTH = Instinct.WIDTH;
    private static final float FIRST_RATE = 0.02f;
    private static final float OUTPUT_RATE_SHARE = 0.02f;
    private static final float BOARD_RATE_SHARE = 0.3f;

    /** A move with a smaller error than this is learnt from only now and then, and the more for it. */
    private static final double SMALL_ERROR = 0.03;

    private static final int GAMES_SHUFFLED_TOGETHER = 500;

    private record Choice(Position position, Trail trail, Move played) {}

    private final float[][] rows = new float[Cues.ROWS][WIDTH];
    private final float[] output = new float[WIDTH];
    private final Instinct instinct = new Instinct(rows, output);
    private final Random random;
    private double guessed;

    InstinctFit(long seed) {
        random = new Random(seed);
        for (int i = 0; i < WIDTH; i++) {
            output[i] = i % 2 == 0 ? 0.3f : -0.3f;
            for (float[] row : rows) {
                row[i] = (float) (0.03 * random.nextGaussian());
            }
        }
    }

    /** The weights come back as they would be read from their file. */
    Instinct fit(List<Game> games, Consumer<String> progress) throws IOException {
        for (int from = 0; from < games.size(); from += GAMES_SHUFFLED_TOGETHER) {
            List<Choice> choices = choices(games.subList(from, Math.min(games.size(), from + GAMES_SHUFFLED_TOGETHER)));
            Collections.shuffle(choices, random);
            float rate = FIRST_RATE * (1 - (float) from / games.size());
            int right = 0;
            for (Choice choice : choices) {
                right += learn(choice, rate) ? 1 : 0;
            }
            guessed = (double) right / choices.size();
            if (from % (10 * GAMES_SHUFFLED_TOGETHER) == 0) {
                progress.accept("Learning moves from game " + (from + 1) + " of " + games.size() + ": "
                        + Stats.cell(100 * guessed, 1, "%") + " guessed");
            }
        }
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        instinct.write(saved);
        return Instinct.read(new ByteArrayInputStream(saved.toByteArray()));
    }

    /** The share of the last few hundred games' moves that were the favourite, each before it was learnt from. */
    double guessed() {
        return guessed;
    }

    private static List<Choice> choices(List<Game> games) {
        List<Choice> choices = new ArrayList<>();
        for (Game game : games) {
            Position position = requireNonNull(game.pgn().start());
            Trail trail = Trail.NONE;
            for (PgnMove move : game.pgn().moves()) {
                choices.add(new Choice(position, trail, move.move()));
                trail = trail.after(position, move.move());
                position = position.play(move.move());
            }
        }
        return choices;
    }

    /** Gives whether the move played was the favourite. */
    private boolean learn(Choice choice, float rate) {
        List<Move> moves = choice.position.legalMoves();
        Cues cues = new Cues(choice.position, choice.trail);
        int[] boardRows = cues.ofBoard();
        float[] board = instinct.sum(new float[WIDTH], boardRows);
        int[][] moveRows = new int[moves.size()][];
        float[][] hidden = new float[moves.size()][];
        double[] appeals = new double[moves.size()];
        for (int m = 0; m < appeals.length; m++) {
            moveRows[m] = cues.of(moves.get(m));
            hidden[m] = instinct.sum(board, moveRows[m]);
            appeals[m] = instinct.appeal(hidden[m]);
        }
        Glance glance = new Glance(moves, appeals);
        float[] boardStep = new float[WIDTH];
        float[] step = new float[WIDTH];
        for (int m = 0; m < appeals.length; m++) {
            double error = (moves.get(m).equals(choice.played) ? 1 : 0) - glance.chance(m);
            if (Math.abs(error) > SMALL_ERROR * random.nextDouble()) {
                float push = rate * (float) Math.copySign(Math.max(SMALL_ERROR, Math.abs(error)), error);
                for (int i = 0; i < WIDTH; i++) {
                    float active = (1 + Math.copySign(1f, hidden[m][i])) / 2;
                    step[i] = push * active * output[i];
                    boardStep[i] += BOARD_RATE_SHARE * step[i];
                    output[i] += OUTPUT_RATE_SHARE * push * active * hidden[m][i];
                }
                add(moveRows[m], step);
            }
        }
        add(boardRows, boardStep);
        return glance.favourite().equals(choice.played);
    }

    private void add(int[] indexes, float[] step) {
        for (int index : indexes) {
            float[] row = rows[index];
            for (int i = 0; i < WIDTH; i++) {
                row[i] += step[i];
            }
        }
    }
}
