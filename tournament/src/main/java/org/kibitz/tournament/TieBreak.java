package org.kibitz.tournament;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** FIDE's tie-breaks. In each, more is better. */
public enum TieBreak {
    BUCHHOLZ("buchholz"),
    BUCHHOLZ_CUT_1("buchholzCut1"),
    BUCHHOLZ_CUT_2("buchholzCut2"),
    BUCHHOLZ_MEDIAN("buchholzMedian"),
    SONNEBORN_BERGER("sonnebornBerger"),
    DIRECT_ENCOUNTER("directEncounter"),
    /** With or without playing. */
    WINS("wins"),
    KOYA("koya"),
    OPPONENT_RATING("opponentRating"),
    OPPONENT_RATING_CUT_1("opponentRatingCut1"),
    GAME_POINTS("gamePoints"),
    /** Each opponent's match points times the game points scored against it, less the weakest opponent's. */
    OLYMPIAD_SONNEBORN_BERGER("olympiadSonnebornBerger");

    private final String key;

    TieBreak(String key) {
        this.key = key;
    }

    @JsonValue
    public String key() {
        return key;
    }

    /** By its key, in any case and with or without hyphens. */
    @JsonCreator
    public static TieBreak named(String name) {
        return Arrays.stream(values())
                .filter(each -> each.key.equalsIgnoreCase(name.replaceAll("[-_ ]", "")))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " is no tie-break; choose from "
                        + Arrays.stream(values()).map(TieBreak::key).collect(Collectors.joining(", "))));
    }

    /** FIDE leaves the order to the organiser. These are common ones. */
    static List<TieBreak> usual(Format format, boolean teams) {
        if (format.isPredetermined()) {
            return teams
                    ? List.of(GAME_POINTS, DIRECT_ENCOUNTER, SONNEBORN_BERGER)
                    : List.of(SONNEBORN_BERGER, WINS, DIRECT_ENCOUNTER, KOYA);
        }
        return teams
                ? List.of(OLYMPIAD_SONNEBORN_BERGER, GAME_POINTS, BUCHHOLZ)
                : List.of(BUCHHOLZ_CUT_1, BUCHHOLZ, SONNEBORN_BERGER, DIRECT_ENCOUNTER, WINS);
    }

    boolean appliesTo(boolean teams) {
        return switch (this) {
            case OPPONENT_RATING, OPPONENT_RATING_CUT_1 -> !teams;
            case GAME_POINTS, OLYMPIAD_SONNEBORN_BERGER -> teams;
            default -> true;
        };
    }
}
