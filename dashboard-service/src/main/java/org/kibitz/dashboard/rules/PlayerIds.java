package org.kibitz.dashboard.rules;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Players' ids as ingest spells them. */
public final class PlayerIds {
    private static final Pattern BY_NAME = Pattern.compile("(?is)(lichess|chesscom|name):.+");
    private static final Pattern BY_NUMBER = Pattern.compile("(?i)fide:0*([1-9][0-9]*)");

    private PlayerIds() {}

    /** The same for an account or a name in any case and spacing. A producer's own id is left as it is. */
    public static String canonical(String id) {
        if (BY_NAME.matcher(id).matches()) {
            return Normalizer.normalize(id, Normalizer.Form.NFKC)
                    .toLowerCase(Locale.ROOT)
                    .replace(" ", "");
        }
        Matcher fide = BY_NUMBER.matcher(id);
        return fide.matches() ? "fide:" + fide.group(1) : id;
    }
}
