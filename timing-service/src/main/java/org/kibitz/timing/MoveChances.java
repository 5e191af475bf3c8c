package org.kibitz.timing;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.models.human.MoveProbabilities;
import org.kibitz.models.human.MoveProbabilities.Choice;

/**
 * What is remembered of the chances of a position's moves.
 *
 * @param likeliest by UCI; null in state that was stored before the human-move model
 */
record MoveChances(
        float entropy, float favouriteChance, @Nullable Map<String, Float> likeliest) {
    /** Keeps every move's weight in both paces above zero. */
    private static final double LEAST = 0.01;

    private static final int KEPT = 6;
    private static final float UNLIKELY = 0.01f;

    static MoveChances of(Position position, MoveProbabilities chances) {
        List<Choice> likeliest = chances.likeliest(KEPT);
        return new MoveChances(
                (float) chances.entropy(),
                (float) likeliest.get(0).probability(),
                likeliest.stream()
                        .collect(Collectors.toMap(
                                each -> Uci.write(position, each.move()),
                                each -> Math.round(1000 * each.probability()) / 1000f)));
    }

    float chance(String uci) {
        return likeliest == null ? UNLIKELY : Math.max(UNLIKELY, likeliest.getOrDefault(uci, UNLIKELY));
    }

    double hardness() {
        return LEAST + (1.0 - favouriteChance) * (1.0 - favouriteChance);
    }

    double ease() {
        return LEAST + (double) favouriteChance * favouriteChance;
    }
}
