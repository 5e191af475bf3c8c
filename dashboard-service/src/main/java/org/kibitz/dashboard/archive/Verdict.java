package org.kibitz.dashboard.archive;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.BestKnown;
import org.kibitz.events.Deep;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.PlyRecord;

/**
 * What one search made of a move, as far as a game's accuracy needs it.
 *
 * @param accuracy null where the move was not judged
 */
public record Verdict(
        @Nullable Judgement judgement, @Nullable Double accuracy) {
    private static final Verdict NONE = new Verdict(null, null);

    static Verdict of(PlyRecord move) {
        BestKnown known = BestKnown.of(move);
        return known == null || known.loss() == null ? NONE : new Verdict(known.judgement(), known.accuracy());
    }

    public static Verdict of(Deep deep) {
        return deep.loss() == null ? NONE : new Verdict(deep.judgement(), deep.accuracy());
    }

    /** From two columns, the judgement first. */
    static Verdict read(ResultSet row, int column) throws SQLException {
        String judgement = row.getString(column);
        double accuracy = row.getDouble(column + 1);
        return row.wasNull()
                ? NONE
                : new Verdict(
                        judgement == null ? null : Judgement.valueOf(judgement.toUpperCase(Locale.ROOT)), accuracy);
    }

    public boolean judged() {
        return accuracy != null;
    }
}
