package org.kibitz.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.Update;

class PgnEndingTest {
    static Update update(String pgn) throws IOException {
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream((pgn + "\n").getBytes(UTF_8)), "test")) {
            return new PgnUpdates("test").convert(reader.next());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Bo  | +:-    | ?            | +:-           | 1-0     | forfeit
            Bo  | --+    | ?            | --+           | 0-1     | forfeit
            Bo  | -:-    | ?            | -:-           | 0-0     | forfeit
            Bo  | 1-0 ff | ?            | 1-0 ff        | 1-0     | forfeit
            Bo  | 0-0    | ?            | 1. e4 e5 0-0  | 0-0     | forfeit
            Bo  | 1/2    | ?            | 1. e4 e5 1/2  | 1/2-1/2 |
            BYE | 1-0    | ?            | 1-0           | 1-0     | bye
            BYE | *      | ?            | *             | *       | bye
            Bo  | *      | Unplayed     | *             | *       | unplayed
            Bo  | *      | Abandoned    | 1. e4 *       | *       | aborted
            Bo  | 1-0    | Abandoned    | 1. e4 1-0     | 1-0     | forfeit
            Bo  | 1-0    | Abandoned    | 1. e4 e5 1-0  | 1-0     | Abandoned
            Bo  | 0-1    | Time forfeit | 1. e4 e5 0-1  | 0-1     | Time forfeit
            Bo  | *      | Unterminated | 1. e4 e5 *    |         |
            """)
    void aGameSaysHowAndWhyItEnded(
            String black, String resultTag, String terminationTag, String moves, String result, String termination)
            throws IOException {
        Update update = update("[White \"Al\"]\n[Black \"%s\"]\n[Result \"%s\"]\n[Termination \"%s\"]\n\n%s"
                .formatted(black, resultTag, terminationTag, moves));

        assertThat(update.result()).isEqualTo(result);
        assertThat(update.termination()).isEqualTo(termination);
    }
}
