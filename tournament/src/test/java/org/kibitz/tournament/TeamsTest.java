package org.kibitz.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.tournament.Tournament.Match;
import org.kibitz.tournament.Tournament.MatchSide;
import org.kibitz.tournament.Tournament.Place;
import org.kibitz.tournament.Tournament.Team;

class TeamsTest {
    private static Event league() {
        return new Event()
                .team("N", 2)
                .team("S", 2)
                .team("E", 2)
                .team("W", 2)
                .round(1, "N1-S1 1-0", "S2-N2 =", "E1-W1 1-0", "W2-E2 1-0");
    }

    @Test
    void aRunningMatchHasAnExpectedScoreAndNoMatchPoints() {
        Tournament event = league().round(2, "S1-W1 1-0 forfeit", "W2-S2 0-1 forfeit", "N1-E1 =", "E2-N2 ?")
                .chances(0.6, 0.3, 0.1)
                .standings();

        assertThat(event.teams())
                .extracting(Team::name, Team::matchPoints, Team::gamePoints)
                .containsExactlyInAnyOrder(
                        tuple("N", 2.0, 2.0), tuple("S", 2.0, 2.5), tuple("E", 1.0, 1.5), tuple("W", 1.0, 1.0));
        assertThat(event.matches())
                .last()
                .isEqualTo(new Match(
                        2,
                        new MatchSide("N", 0.5, 0.75, 0.1),
                        new MatchSide("E", 0.5, 1.25, 0.6),
                        0.3,
                        false,
                        List.of("g6", "g7")));
        assertThat(event.teams())
                .filteredOn(team -> team.name().equals("E"))
                .extracting(Team::ifEndedNow)
                .containsExactly(new Place(1, 3));
    }

    @Test
    void olympiadTieBreakCutsTheWeakestOpponent() {
        Tournament event = league().round(2, "N1-E1 1-0", "E2-N2 0-1", "S1-W1 1-0", "W2-S2 =")
                .standings("{'format':'swiss'}");

        // N has 4 match points, S 2, and E and W 1. E scored 0 against N and 1 against W.
        assertThat(event.teams())
                .extracting(Team::name, team -> team.tiebreaks().get("olympiadSonnebornBerger"))
                .containsExactly(tuple("N", 3.0), tuple("S", 2.0), tuple("W", 1.0), tuple("E", 0.0));
    }

    @Test
    void aTeamsByeAndItsOdds() {
        Event event = league().team("X", 2);
        event.round(2, "N1-X1 1-0", "X2-N2 0-1", "S1-W1 =", "W2-S2 =");
        Tournament swiss = event.standings(
                "{'rounds':3,'byes':[{'round':1,'player':'x','score':0.5},{'round':2,'player':'E','score':0}]}");

        assertThat(swiss.partial()).isFalse();
        assertThat(swiss.teams())
                .extracting(Team::name, Team::matchPoints, Team::gamePoints)
                .contains(tuple("X", 1.0, 1.0));
        assertThat(swiss.teams()).filteredOn(Team::out).extracting(Team::name).containsExactlyInAnyOrder("S", "E", "X");
        assertThat(swiss.teams().get(0).winChance()).isBetween(0.8, 0.99);
    }

    @Test
    void clubsListedInAnIndividualEventAreNoTeams() {
        Tournament event = new Event()
                .team("N", 2)
                .team("S", 2)
                .team("E", 2)
                .round(1, "N1-S1 1-0", "S2-E1 =", "E2-N2 1-0")
                .standings();

        assertThat(event.teams()).isEmpty();
    }
}
