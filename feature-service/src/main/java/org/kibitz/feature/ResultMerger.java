package org.kibitz.feature;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.Results;
import org.kibitz.events.Terminations;
import org.kibitz.events.Update;
import org.kibitz.feature.GameMetadata.Ending;

/** Merges an update's result with the stored one, and works out the termination. */
final class ResultMerger {
    /** Only an arbiter's decision gives these. */
    private static final Set<String> PENALTIES = Set.of("0-0", "1/2-0", "0-1/2");

    private ResultMerger() {}

    /**
     * @param result the update's, in canonical form
     * @param leads whether the update's source may correct the game
     */
    static Ending merge(@Nullable Ending known, String result, Update update, boolean leads) {
        String termination = termination(result, update);
        if (known == null || !known.result().equals(result)) {
            return known == null || leads ? new Ending(result, termination) : known;
        }
        // PGN writes a forfeit in the result, so a complete snapshot with a plain result withdraws it.
        boolean withdrawn = leads && update.complete() && Terminations.standard(known.termination()) != null;
        return new Ending(result, withdrawn ? termination : TagMerger.merge(known.termination(), termination, leads));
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
        String text = TagMerger.merge(null, update.termination(), true);
        boolean unexplained = text == null || text.equalsIgnoreCase("normal");
        return unexplained && PENALTIES.contains(result) ? Terminations.FORFEIT : text;
    }
}
