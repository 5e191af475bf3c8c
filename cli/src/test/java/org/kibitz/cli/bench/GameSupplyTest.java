package org.kibitz.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.pgn.PgnReader;

class GameSupplyTest {
    private static final String TWO_PLIES = "[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n";
    private static final String THREE_PLIES = "[Result \"0-1\"]\n\n1. d4 d5 2. c4 0-1\n\n";
    private static final String UNFINISHED = "[Result \"*\"]\n\n1. c4 c5 *\n\n";

    @Test
    void aLongFileIsReadToItsEndBeforeAnyGameComesTwice() throws IOException {
        String hundredPlies = "[Result \"1-0\"]\n\n" + "Nf3 Nf6 Ng1 Ng8 ".repeat(25) + "1-0\n\n";
        try (GameSupply supply = supply(hundredPlies.repeat(8_000) + THREE_PLIES)) {
            for (int i = 0; i < 8_000; i++) {
                assertThat(supply.next().plies()).isEqualTo(100);
            }
            assertThat(supply.next().plies()).isEqualTo(3);
            assertThat(supply.hasRepeated()).isFalse();
        }
    }

    @Test
    void aShortFileStartsAgainUnderNewIds() throws IOException {
        try (GameSupply supply = supply(TWO_PLIES + UNFINISHED + THREE_PLIES)) {
            var games = supply.take(6);
            assertThat(games).extracting(GameSupply.Game::plies).containsExactly(2, 3, 2);
            assertThat(games).extracting(game -> game.whole().gameId()).containsExactly("game0", "game1", "game2");
            assertThat(supply.hasRepeated()).isTrue();
        }
    }

    @Test
    void aSecondSupplyStartsWhereItIsToldAndLeavesTheFirstAlone() throws IOException {
        try (GameSupply supply = supply(TWO_PLIES + THREE_PLIES);
                GameSupply rest = supply.from(1)) {
            assertThat(rest.next().plies()).isEqualTo(3);
            assertThat(supply.next().plies()).isEqualTo(2);
        }
    }

    @Test
    void aFileWithoutAFinishedGameIsRefused() throws IOException {
        try (GameSupply supply = supply(UNFINISHED)) {
            assertThatThrownBy(supply::next).hasMessage("games.pgn holds no finished game with moves.");
        }
    }

    private static GameSupply supply(String pgn) {
        return new GameSupply(
                () -> PgnReader.of(new ByteArrayInputStream(pgn.getBytes(UTF_8)), "games.pgn"), "games.pgn");
    }
}
