package org.kibitz.tournament;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a game's tags say of its round.
 *
 * @param number 0 if there is none
 * @param broadcastNumber the number in a Lichess round's name, where Armageddon games are no round of their own; or 0
 */
record RoundTag(int number, int broadcastNumber, boolean playoff, boolean armageddon) {
    private static final Pattern NUMBER = Pattern.compile("(?i)\\s*(?:r\\p{L}*|game)?[ .]*(\\d{1,4})(?!\\d).*");
    private static final Pattern ADDRESS = Pattern.compile("lichess\\.org/broadcast/[^/]+/([^/]+)/");
    private static final Pattern PLAYOFF = Pattern.compile("(?i)tie.?break|play.?off|\\btb\\d*\\b");

    private static final Pattern PLAYOFF_EVENT =
            Pattern.compile("(?i)[ ,|(-]{1,4}(?:TB|tie.?breaks?|play.?offs?)\\)?$");

    static RoundTag of(TournamentGame game) {
        String name = Stream.of(
                        game.tag("BroadcastURL"),
                        game.tag("GameURL"),
                        game.tags().site())
                .map(address -> ADDRESS.matcher(String.valueOf(address)))
                .filter(Matcher::find)
                .map(address -> address.group(1).replace('-', ' '))
                .findFirst()
                .orElse("");
        String text = name + " " + game.tags().round() + " " + game.tag("Stage");
        return new RoundTag(
                number(game.tags().round()),
                number(name),
                PLAYOFF.matcher(text).find()
                        || PLAYOFF_EVENT
                                .matcher(String.valueOf(game.tags().event()))
                                .find(),
                text.toLowerCase(Locale.ROOT).contains("armageddon"));
    }

    /** For a name such as "Masters TB", the event whose play-off it is; any other name as it is. */
    static String mainEvent(String event) {
        return PLAYOFF_EVENT.matcher(event).replaceFirst("");
    }

    /** 0 also in a play-off, whose rounds may be numbered anew. */
    int regularNumber() {
        return playoff ? 0 : number;
    }

    private static int number(@Nullable String text) {
        Matcher number = NUMBER.matcher(text == null ? "" : text);
        int value = number.matches() ? Integer.parseInt(number.group(1)) : 0;
        return value <= TournamentSettings.MAX_ROUNDS ? value : 0;
    }

    /** Whether the rounds are real ones: most games have one, and few players meet several opponents in one. */
    static boolean areMeaningful(List<TournamentGame> games) {
        Map<String, Set<String>> opponents = new HashMap<>();
        int numbered = 0;
        for (TournamentGame game : games) {
            int round = number(game.tags().round());
            if (round > 0) {
                numbered++;
                String white = Names.player(game.tags().white());
                String black = Names.player(game.tags().black());
                opponents
                        .computeIfAbsent(round + " " + white, key -> new HashSet<>())
                        .add(black);
                opponents
                        .computeIfAbsent(round + " " + black, key -> new HashSet<>())
                        .add(white);
            }
        }
        long crowded = opponents.values().stream().filter(met -> met.size() > 1).count();
        return 2 * numbered > games.size() && 3 * crowded < opponents.size();
    }
}
