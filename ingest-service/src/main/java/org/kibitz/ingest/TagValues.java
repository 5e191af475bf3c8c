package org.kibitz.ingest;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;

/** Reads tags for what they say, not how they are spelled. */
final class TagValues {
    private static final Pattern UNKNOWN = Pattern.compile("[-?.,_* ]*");

    private TagValues() {}

    /** The first of these tags that says something, as {@code ?} and {@code ????.??.??} do not. */
    static @Nullable String known(PgnGame game, String... names) {
        for (String name : names) {
            String value = game.tag(name);
            if (value != null && !UNKNOWN.matcher(value).matches()) {
                return value;
            }
        }
        return null;
    }

    /** The same for texts that differ only in case or spacing; empty for none. */
    static String folded(@Nullable String text) {
        return text == null
                ? ""
                : Normalizer.normalize(text, Normalizer.Form.NFKC)
                        .toLowerCase(Locale.ROOT)
                        .replace(" ", "");
    }
}
