package org.kibitz.training.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.training.DataOptions;
import org.kibitz.training.boost.MadeGames;
import picocli.CommandLine;

class CorpusTest {
    @TempDir
    Path folder;

    private Corpus corpus() {
        return new Corpus(
                CommandLine.populateCommand(new DataOptions(), "--data", folder.toString()), folder.resolve("work"));
    }

    private List<CorpusGame> read(Source source, String pgn) throws IOException {
        Files.createDirectories(folder.resolve(source.file()).getParent());
        Files.writeString(folder.resolve(source.file()), pgn);
        return corpus().games(source).toList();
    }

    @Test
    void oldFideRatingsUnder2000AreRaisedToTodaysScale() throws IOException {
        String game = "[Date \"%s\"]\n[WhiteElo \"1500\"]\n[BlackElo \"2100\"]\n\n1. %s *\n\n";

        assertThat(read(Source.OTB, game.formatted("2024.02.29", "e4") + game.formatted("2024.03.01", "d4")))
                .extracting(each -> each.move(0) + " " + each.white().rating() + " "
                        + each.black().rating())
                .containsExactlyInAnyOrder("e2e4 1700 2100", "d2d4 1500 2100");
    }

    @Test
    void movesClocksAndDeepScoresSurviveTheShardsAndUnratedGamesDoNot() throws IOException {
        List<CorpusGame> games = read(Source.LICHESS_CLOCKS, """
                [WhiteElo "1500"]
                [BlackElo "1600"]
                [TimeControl "180+2"]

                1. e4 {[%eval 0.0] [%clk 0:03:00]} f6 {[%eval 3.0] [%clk 0:02:58]} 1-0

                [WhiteElo "?"]

                1. d4 d5 *
                """);

        assertThat(games).hasSize(1);
        assertThat(games.get(0).clocks()).containsExactly(180, 178);
        assertThat(games.get(0).incrementSeconds()).isEqualTo(2);
        assertThat(games.get(0).deepLoss(1)).isCloseTo(25.1f, within(0.1f));
    }

    @Test
    void aChangedFileIsReadAgain() throws IOException {
        assertThat(read(Source.LICHESS_EVALS, MadeGames.pgn(1, 300, 0))).hasSize(1);
        assertThat(read(Source.LICHESS_EVALS, MadeGames.pgn(1, 300, 0) + MadeGames.pgn(2, 300, 0)))
                .hasSize(2);
    }
}
