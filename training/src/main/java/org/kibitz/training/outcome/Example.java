package org.kibitz.training.outcome;

import org.kibitz.eval.outcome.OutcomeContext;
import org.kibitz.events.ListedRatings;
import org.kibitz.models.human.HumanModel;

/**
 * A position of a game, and how that game ended.
 *
 * @param result 0 if White won, 1 for a draw, 2 if Black won
 * @param weight the plies of the game that it stands for
 */
record Example(String game, OutcomeContext situation, int result, double weight) {
    /** White's points. */
    double points() {
        return 1 - result / 2.0;
    }

    /** As a file with neither ratings nor clocks would give it. */
    Example bare(HumanModel human) {
        OutcomeContext all = situation;
        ListedRatings listed = all.listed() == null
                ? null
                : new ListedRatings(null, null, all.listed().platform());
        return new Example(
                game,
                new OutcomeContext(all.position(), all.tier(), all.winPercent(), all.mate(), listed, null)
                        .readBy(human),
                result,
                weight);
    }
}
