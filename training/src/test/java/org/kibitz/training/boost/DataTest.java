package org.kibitz.training.boost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.chess.Position;

class DataTest {
    @Test
    void randomGamesComeFirstAndALimitKeepsTheHeadOfTheOrder(@TempDir Path folder) throws IOException {
        Path file = MadeGames.write(
                folder.resolve("games.pgn"),
                0,
                21,
                number -> number == 20
                        ? "[White \"?\"]\n\n1. e4 e4 *\n"
                        : "[Origin \"" + (number % 10 < 7 ? "account" : "dump") + "\"]\n"
                                + MadeGames.pgn(number % 10, 60, 0));
        List<String> reports = new ArrayList<>();

        List<Game> all = Games.rated(file, 100, reports::add);

        assertThat(all).hasSize(10);
        assertThat(all.subList(0, 3)).allMatch(Game::random);
        assertThat(reports).singleElement().asString().contains("games.pgn", "e4");
        assertThat(Games.rated(file, 5, report -> {}).stream().map(Game::digest))
                .containsExactlyElementsOf(
                        all.stream().limit(5).map(Game::digest).toList());
    }

    @Test
    void aGameIsNotInItsOwnFoldsBook() {
        Game game = MadeGames.game("1. e4 e5 *");
        Books books = Books.of(IntStream.of(0, 0, 0, 1)
                .mapToObj(fold -> new Weighted(game, fold, 1, 1))
                .toList());
        Position start = Position.initial();

        assertThat(books.whole().of(start).count()).isEqualTo(4);
        assertThat(books.without(1).of(start).count()).isEqualTo(3);
        assertThat(books.without(0).of(start).count()).isZero();
    }

    @Test
    void weightsUndoASampleThatLeansToStrongPlayers() {
        List<Game> games = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            boolean random = i < 100;
            games.add(MadeGames.game(
                    "[WhiteElo \"%1$d\"]\n[BlackElo \"%1$d\"]\n[TimeControl \"60+0\"]\n[Origin \"%2$s\"]\n\n1. e4 *"
                            .formatted(random ? 1300 + 4 * i : 2500, random ? "dump" : "account")));
        }

        List<Weighted> weighted = Weighted.to(new Population(games), games);

        double mean = Stats.mean(weighted, each -> each.weight() * each.game().meanRating())
                / Stats.mean(weighted, Weighted::weight);
        assertThat(mean).isCloseTo(1500, within(20.0));
    }

    @Test
    void spearmanSharesRanksAmongTies() {
        List<int[]> pairs = List.of(new int[] {1, 10}, new int[] {2, 20}, new int[] {2, 900}, new int[] {3, 1000});

        assertThat(Stats.spearman(pairs, pair -> pair[0], pair -> pair[1])).isCloseTo(Math.sqrt(0.9), within(1e-12));
        assertThat(Stats.quantile(pairs, pair -> pair[1], 0.75)).isEqualTo(900);
    }
}
