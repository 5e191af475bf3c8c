package org.kibitz.feature;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.Results;
import org.kibitz.events.Terminations;
import org.kibitz.events.Update;
import org.kibitz.feature.Game.Ending;

/** Puts the result that an update gives together with the one that is known, and says why the game ended. */
final class Endings {
    /** Only an arbiter's decision gives these. */
    private static final Set<String> PENALTIES = Set.of("0-0", "1/2-0", "0-1/2");

    private Endings() {}

    /**
     * @param result the update's, in canonical form
     * @param leads whether the update's source may correct the game
     */
    static Ending merge(@Nullable Ending known, String result, Update update, boolean leads) {
        String termination = termination(result, update);
        if (known == null || !known.result().equals(result)) {
            return known == null || leads ? new Ending(result, termination) : known;
        }
        // A forfeit is part of its result's spelling, so a plain result in a whole game withdraws it.
        boolean withdrawn = leads && update.complete() && Terminations.standard(known.termination()) != null;
        return new Ending(result, withdrawn ? termination : Known.merge(known.termination(), termination, leads));
    }

    private static @Nullable String termination(String result, Update update) {
        String standard = Terminations.standard(update.termination());
        if (standard != null) {
            return standard;
        }
        Results.Reason spelled =
                Results.reason(update.result() == null ? null : update.result().strip());
        if (spelled != null) {
            return spelled.termination();
        }
        String text = Known.merge(null, update.termination(), true);
        boolean unexplained = text == null || text.equalsIgnoreCase("normal");
        return unexplained && PENALTIES.contains(result) ? Terminations.FORFEIT : text;
    }
}
