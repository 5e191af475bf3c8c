package org.kibitz.tournament;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Eval.Outcome;
import org.kibitz.tournament.Tournament.Match;
import org.kibitz.tournament.Tournament.MatchSide;

/**
 * A match between two participants, as far as it has got. A game is a match on one board.
 *
 * @param firstScore the game points so far
 * @param open the chances of each game still to finish, with the first participant in White's place
 * @param armageddonChance that the first participant wins an Armageddon game, should one follow
 */
record Fixture(
        int round,
        int first,
        int second,
        double firstScore,
        double secondScore,
        List<Outcome> open,
        double armageddonChance) {

    Fixture(int round, int first, int second, double firstScore, double secondScore, List<Outcome> open) {
        this(round, first, second, firstScore, secondScore, open, 0.5);
    }

    /** 1, 0.5 or 0 for the side with these game points. */
    static double result(double own, double other) {
        return own > other ? 1 : own < other ? 0 : 0.5;
    }

    /** The first participant's result if it loses every open game. */
    double worst() {
        return result(firstScore, secondScore + open.size());
    }

    double best() {
        return result(firstScore + open.size(), secondScore);
    }

    /** @param forecast false if more games may belong to it than are known */
    Match describe(
            @Nullable Integer shownRound,
            IntFunction<String> names,
            List<String> gameIds,
            boolean forecast,
            boolean finished) {
        if (!forecast) {
            return new Match(
                    shownRound,
                    new MatchSide(names.apply(first), firstScore, null, null),
                    new MatchSide(names.apply(second), secondScore, null, null),
                    null,
                    finished,
                    gameIds);
        }
        double[] halfPoints = halfPoints();
        double[] chances = new double[3];
        double expected = 0;
        for (int half = 0; half < halfPoints.length; half++) {
            chances[(int) (2 * result(firstScore + half / 2.0, secondScore + open.size() - half / 2.0))] +=
                    halfPoints[half];
            expected += halfPoints[half] * half / 2;
        }
        return new Match(
                shownRound,
                new MatchSide(
                        names.apply(first), firstScore, Numbers.round(firstScore + expected, 2), shown(chances, 1)),
                new MatchSide(
                        names.apply(second),
                        secondScore,
                        Numbers.round(secondScore + open.size() - expected, 2),
                        shown(chances, 0)),
                shown(chances, 0.5),
                finished,
                gameIds);
    }

    private double shown(double[] chances, double result) {
        if (result < worst() || result > best()) {
            return 0;
        }
        return worst() == best() ? 1 : Numbers.uncertain(chances[(int) (2 * result)]);
    }

    /** The chance of each number of half points for the first participant from the open games. */
    private double[] halfPoints() {
        double[] chances = {1};
        for (Outcome game : open) {
            double[] next = new double[chances.length + 2];
            for (int half = 0; half < chances.length; half++) {
                next[half] += chances[half] * game.black();
                next[half + 1] += chances[half] * game.draw();
                next[half + 2] += chances[half] * game.white();
            }
            chances = next;
        }
        return chances;
    }
}
