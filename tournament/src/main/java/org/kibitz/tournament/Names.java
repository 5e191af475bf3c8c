package org.kibitz.tournament;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Player;
import org.kibitz.identity.PlayerKey;

/** Compares the names of events and teams. */
final class Names {
    private static final Pattern IGNORED = Pattern.compile("[^\\p{L}\\p{N}+]+");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

    private Names() {}

    /** In lower case, with no accents, and with one space for any punctuation. */
    static String words(@Nullable String name) {
        String plain = ACCENTS.matcher(Normalizer.normalize(name == null ? "" : name, Normalizer.Form.NFKD))
                .replaceAll("");
        return IGNORED.matcher(plain.toLowerCase(Locale.ROOT)).replaceAll(" ").strip();
    }

    /** The same for names that differ only in case, accents, spaces and punctuation; empty for none. */
    static String key(@Nullable String name) {
        return words(name).replace(" ", "");
    }

    static String team(@Nullable Player player) {
        return key(player == null ? null : player.team());
    }

    /** Tells players apart before a {@link Roster} has matched their spellings; empty for an unknown one. */
    static String player(@Nullable Player player) {
        PlayerKey key = PlayerKey.of(player);
        return key.name() != null ? key.name() : Objects.requireNonNullElse(key.id(), "");
    }
}
