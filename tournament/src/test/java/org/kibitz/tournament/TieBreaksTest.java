package org.kibitz.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.tournament.Event.of;
import static org.kibitz.tournament.Event.table;

import org.junit.jupiter.api.Test;
import org.kibitz.events.Side;
import org.kibitz.tournament.Tournament.Kind;
import org.kibitz.tournament.Tournament.Result;

/** The expected values are worked out from the regulations, with the sums in the comments. */
class TieBreaksTest {
    @Test
    void swissWithEveryKindOfUnplayedRound() {
        Tournament swiss = new Event()
                .round(1, "A-D 1-0", "B-E 1-0", "C-F =")
                .round(2, "A-B =", "C-D 1-0 forfeit", "E-F 1-0")
                .round(3, "A-C 1-0", "D-E 0-1", "F-bye 1-0 bye")
                .round(4, "E-A =", "B-C 0-1", "bye-D 0-1 bye")
                .standings("{'format':'swiss','byes':[{'round':3,'player':'B','score':0.5}]}");

        // F withdrew, and so has 2 for opponents. A star marks a dummy.
        assertThat(table(
                        swiss, "buchholz", "buchholzCut1", "buchholzCut2", "buchholzMedian", "sonnebornBerger", "wins"))
                .containsExactly(
                        "1 A 3.0 8.0 7.0 5.0 4.5 5.75 2.0", // 1 + 2 + 2.5 + 2.5
                        "2 E 2.5 8.0 7.0 5.0 4.0 4.5 2.0", // 2 + 2 + 1 + 3
                        "3 C 2.5 8.0 7.0 5.0 4.0 4.0 2.0", // 2 + 1* + 3 + 2
                        "4 B 2.0 10.0 8.0 5.5 5.0 5.0 1.0", // 2.5 + 3 + 2* + 2.5
                        "5 F 1.5 8.0 6.5 5.0 4.0 2.75 1.0", // 2.5 + 2.5 + 1.5* + 1.5*
                        "6 D 1.0 7.5 6.5 5.5 3.5 1.0 1.0"); // 3 + 1* + 2.5 + 1*
        assertThat(of(swiss, "C").games()).isEqualTo(3);
        assertThat(of(swiss, "F").results())
                .containsExactly(
                        new Result(1, Kind.PLAYED, 2, Side.BLACK, 0.5, "g2"),
                        new Result(2, Kind.PLAYED, 1, Side.BLACK, 0.0, "g5"),
                        new Result(3, Kind.BYE, null, null, 1.0, null),
                        new Result(4, Kind.ABSENT, null, null, 0.0, null));
    }

    @Test
    void aRequestedByeIsCappedAtDrawsAndCutFirst() {
        Tournament swiss = new Event()
                .round(1, "A-B 1-0", "C-D 1-0")
                .round(2, "A-bye = bye", "C-B 1-0", "D-bye 1-0 bye")
                .round(3, "A-C 1-0", "D-B 1-0")
                .standings("{'format':'swiss'}");

        // 0 + 1.5* + 2, where the dummy goes although B has less.
        assertThat(table(swiss, "buchholz", "buchholzCut1", "sonnebornBerger")).startsWith("1 A 2.5 3.5 2.0 2.75");
    }

    @Test
    void anAbsenceCountsAsADrawForOpponentsOnlyIfThePlayerNeverReturns() {
        Event event = new Event().round(1, "A-B 1-0", "C-D 1-0").round(2, "A-C =");
        // B: 0 + 0.5, and C: 1.5.
        assertThat(of(event.standings("{'format':'swiss'}"), "A").tiebreaks()).containsEntry("buchholz", 2.0);
        event.round(3, "B-C ?", "A-D ?");
        assertThat(of(event.standings("{'format':'swiss'}"), "A").tiebreaks()).containsEntry("buchholz", 1.5);
    }

    @Test
    void inARoundRobinAForfeitIsAGameExceptForRatings() {
        Tournament event = new Event()
                .rated("A", 2500)
                .rated("B", 2400)
                .rated("C", 2301)
                .rated("D", 2200)
                .round(1, "A-D 1-0 forfeit", "B-C =")
                .round(2, "D-C 1-0", "A-B 0-1")
                .round(3, "B-D =", "C-A 0-1")
                .standings();

        assertThat(event.format()).isEqualTo(Format.ROUND_ROBIN);
        assertThat(table(event, "sonnebornBerger", "koya", "opponentRating", "opponentRatingCut1"))
                .containsExactly(
                        "1 B 2.0 3.0 1.5 2334.0 2401.0", // 0.25 + 2 + 0.75
                        "2 A 2.0 2.0 1.0 2351.0 2400.0", // 1.5 + 0 + 0.5
                        "3 D 1.5 1.5 0.5 2351.0 2400.0", // 0 + 0.5 + 1
                        "4 C 0.5 1.0 0.5 2367.0 2450.0"); // 1 + 0 + 0
    }

    @Test
    void theOrderOfTieBreaksIsTheOperators() {
        Event event = new Event()
                .round(1, "A-D 1-0", "B-C =")
                .round(2, "D-C 1-0", "A-B 0-1")
                .round(3, "B-D =", "C-A 0-1");

        assertThat(table(event.standings("{'tiebreaks':['wins']}"))).startsWith("1 A 2.0", "2 B 2.0");
        assertThat(table(event.standings("{'tiebreaks':['directEncounter']}"), "directEncounter"))
                .startsWith("1 B 2.0 1.0", "2 A 2.0 0.0");
        Tournament unrated = event.standings("{'tiebreaks':['opponentRating']}");
        assertThat(table(unrated)).startsWith("1 A 2.0", "1 B 2.0", "3 D 1.5");
        assertThat(unrated.notes()).anyMatch(note -> note.startsWith("opponentRating is not used"));
    }

    @Test
    void directEncounterRanksOneWhoLeadsWhateverTheMissingGames() {
        String settings = "{'format':'swiss','tiebreaks':['directEncounter']}";
        Event event = new Event()
                .round(1, "Z-B 1-0", "C-V 1-0")
                .round(2, "Z-C 1-0", "B-W 1-0")
                .round(3, "B-X 1-0", "C-Y 1-0");
        assertThat(table(event.standings(settings))).startsWith("1 Z 2.0", "2 B 2.0", "2 C 2.0");

        Event forfeit = new Event().round(1, "Z-B 1-0 forfeit").round(2, "B-W 1-0");
        assertThat(table(forfeit.standings(settings))).startsWith("1 B 1.0", "1 Z 1.0");
    }
}
