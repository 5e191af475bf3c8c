package org.kibitz.identity;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Player;

/**
 * A player, reduced to what tells one person from another.
 *
 * @param id a FIDE id, an account or a producer's id; null for one that is made from the name
 * @param name its words in alphabetical order, in lower case and with no accents
 */
public record PlayerKey(
        @Nullable String id,
        @Nullable String name,
        @Nullable String team) {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");
    /** A shorter word with another letter is more likely another name than a typing error. */
    private static final int SHORTEST_MISTYPED = 4;

    private static final int MAX_MISTYPED_LETTERS = 2;

    /** Whether two mentions of a player are the same person. */
    enum Match {
        SAME,
        REPLACED,
        UNKNOWN
    }

    public static PlayerKey of(@Nullable Player player) {
        if (player == null) {
            return new PlayerKey(null, null, null);
        }
        String id = player.id() == null || player.id().startsWith("name:") ? null : player.id();
        String name = player.name() == null || Player.isPlaceholder(player.name()) ? null : words(player.name());
        return new PlayerKey(GameSummary.brief(id), GameSummary.brief(name), GameSummary.folded(player.team()));
    }

    public boolean isKnown() {
        return id != null || name != null;
    }

    /** Cheaper than {@link #match}, and blind to a corrected spelling. */
    boolean isExactly(PlayerKey other) {
        return (id != null && id.equals(other.id)) || (name != null && name.equals(other.name));
    }

    /** Whether the two are one person, perhaps with a name that is corrected or written out. */
    public boolean isSameAs(PlayerKey other) {
        return match(other) == Match.SAME;
    }

    Match match(PlayerKey other) {
        if (isExactly(other)) {
            return Match.SAME;
        }
        if (id != null && other.id != null) {
            return Match.REPLACED;
        }
        if (name == null || other.name == null) {
            return Match.UNKNOWN;
        }
        return respelled(name, other.name) ? Match.SAME : Match.REPLACED;
    }

    private static String words(String name) {
        String plain = ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD))
                .replaceAll("");
        String[] words = BETWEEN_WORDS.split(plain.toLowerCase(Locale.ROOT), -1);
        Arrays.sort(words);
        String sorted = String.join(" ", words).strip();
        return sorted.isEmpty() ? name : sorted;
    }

    /** Whether a word was added, written out or mistyped. Names with other numbers, as engines have, are others. */
    private static boolean respelled(String one, String other) {
        List<String> onlyOne = new ArrayList<>(List.of(one.split(" ", -1)));
        List<String> onlyOther = new ArrayList<>();
        for (String word : other.split(" ", -1)) {
            if (!onlyOne.remove(word)) {
                onlyOther.add(word);
            }
        }
        if ((onlyOne.toString() + onlyOther).chars().anyMatch(Character::isDigit)) {
            return false;
        }
        return onlyOne.isEmpty()
                || onlyOther.isEmpty()
                || (onlyOne.size() == 1 && onlyOther.size() == 1 && alike(onlyOne.get(0), onlyOther.get(0)));
    }

    private static boolean alike(String one, String other) {
        int shorter = Math.min(one.length(), other.length());
        int head = 0;
        while (head < shorter && one.charAt(head) == other.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && one.charAt(one.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
            tail++;
        }
        int differing = Math.max(one.length(), other.length()) - head - tail;
        return head == shorter || (shorter >= SHORTEST_MISTYPED && differing <= MAX_MISTYPED_LETTERS);
    }
}
