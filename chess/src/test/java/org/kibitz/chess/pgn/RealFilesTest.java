package org.kibitz.chess.pgn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.testing.Needs;

/** Broadcasts as they were published, and other readers' test files. */
class RealFilesTest {
    private static Read read(String file) throws IOException {
        return Read.of(Files.newInputStream(Needs.data(file)));
    }

    /** The counts are those on which python-chess and pgn-extract agree. */
    @TestFactory
    Stream<DynamicTest> eachFileGivesExactlyItsGamesAndPlies() throws IOException {
        return Files.readAllLines(Needs.data("expected-counts.tsv")).stream()
                .skip(1)
                .map(row -> row.split("\t"))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> {
                    Read read = read(row[0]);
                    List<Integer> plies =
                            read.plies().stream().filter(count -> count > 0).toList();
                    assertThat(plies).as(row[0]).hasSize(Integer.parseInt(row[1]));
                    assertThat(plies.stream().mapToInt(count -> count).sum())
                            .as(row[0])
                            .isEqualTo(Integer.parseInt(row[2]));
                    // This one ends in the middle of a tag.
                    assertThat(read.errors()).as(row[0]).hasSize(row[0].endsWith("hmm-clocks.pgn") ? 1 : 0);
                }));
    }

    @ParameterizedTest
    @CsvSource({
        "chesslib/err.pgn, 1, 91, 1, move 46: Kg2 is illegal",
        "chesslib/z0.pgn, 1, 57, 1, move 29: Z0 is a null move",
        "chessops/headers-and-moves-on-the-same-line.pgn, 3, 0, 3, Antichess",
        "python-chess/anastasian-lewis.pgn, 1, 81, 1, move 41: Z0 is a null move",
        "python-chess/antichess-programfox.pgn, 2, 0, 2, Antichess",
        "python-chess/knightvuillaume-jannlee-zh-lichess.pgn, 1, 0, 1, Crazyhouse",
        "python-chess/saturs-jannlee-zh-lichess.pgn, 1, 0, 1, Crazyhouse",
        "scalachess/pgns.txt, 15, 982, 1, Crazyhouse"
    })
    void theOtherFilesSayWhatIsNotRead(String file, int games, int plies, int errors, String cause) throws IOException {
        Read read = read("pgn-suite/" + file);
        assertThat(read.games()).hasSize(games);
        assertThat(read.plies().stream().mapToInt(count -> count).sum()).isEqualTo(plies);
        assertThat(read.errors()).hasSize(errors).allMatch(error -> error.contains(cause));
    }
}
