package org.kibitz.dashboard.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.Script;
import org.kibitz.events.GameIds;
import org.kibitz.events.GameTags;
import org.kibitz.events.Mode;
import org.kibitz.events.Platform;
import org.kibitz.events.Player;
import org.kibitz.events.Start;

class RulesTest {
    @Test
    void aHiddenGameStaysHiddenWhenItsIdGoesToTheNextAndAnotherSourcesGameIsSpared() {
        VisibilityRules rules = new VisibilityRules();
        rules.set(new Mark(Mark.Effect.HIDDEN, Mark.Subject.GAMES, "board-2"), true);
        assertThat(rules.concealsGame(GameIds.earlier("board-2", "round 1"), false))
                .isTrue();
        assertThat(rules.concealsGame(GameIds.ofSource("board-2", 2), false)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lichess:MagnusC  | lichess:magnusc | MagnusC  | LICHESS  | true
            lichess:magnusc  | lichess:MagnusC |          |          | true
            Name:Kid, Ann    | name:kid,ann    | Kid, Ann | BOARD    | true
            FIDE:007         | fide:7          |          | BOARD    | true
            name:kid,ann     | fide:7          | Kid, Ann | BOARD    | true
            name:kid         |                 | KID      |          | true
            lichess:kid      | fide:7          | Kid      | LICHESS  | true
            chesscom:kid     | fide:7          | Kid      | CHESSCOM | true
            lichess:kid      | chesscom:kid    | Kid      | CHESSCOM | false
            name:kid         | fide:7          | Kidd     | BOARD    | false
            club/Kid         | club/kid        |          |          | false
            """)
    void aMarkFindsItsPlayer(String marked, String id, String name, Platform platform, boolean found) {
        Player player = new Player(id, name, null, null);
        GameTags tags = new GameTags(null, player, null, null, null, null, null, null, null, null, platform, null);
        Game game = Game.after(null, new Start("g", 0, 1, Mode.LIVE, Script.BEGINNING, "club", tags));
        for (Mark.Effect effect : Mark.Effect.values()) {
            VisibilityRules rules = new VisibilityRules();
            rules.set(new Mark(effect, Mark.Subject.PLAYERS, marked), true);
            assertThat(rules.conceals(game, false)).isEqualTo(found);
        }
    }
}
