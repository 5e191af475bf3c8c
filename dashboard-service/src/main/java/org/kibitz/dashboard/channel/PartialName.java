package org.kibitz.dashboard.channel;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.SearchWords;
import org.kibitz.events.Player;

/** Some whole words of a player's name, such as the surname, in any order, case or accent. */
public record PartialName(List<String> words) {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,.]+");

    public static PartialName of(String text) {
        return new PartialName(split(SearchWords.fold(text)));
    }

    public boolean matches(@Nullable Player player) {
        if (player == null || player.name() == null || words.isEmpty()) {
            return false;
        }
        String name = SearchWords.fold(player.name());
        // Every recent game is asked each second, so most are ruled out before the split.
        return name.contains(words.get(0)) && split(name).containsAll(words);
    }

    private static List<String> split(String text) {
        return BETWEEN_WORDS.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }
}
