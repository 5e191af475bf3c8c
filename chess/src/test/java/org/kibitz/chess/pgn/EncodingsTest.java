package org.kibitz.chess.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingsTest {
    private static final String PLAIN = "[White \"Oru\"]\n\n1. d4 d5 1-0\n\n";

    private static String game(String white, String black) {
        return "[Event \"Open\"]\n[White \"" + white + "\"]\n[Black \"" + black + "\"]\n\n1. e4 {à è} e5 1-0\n";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UTF-8        | Condé                | Oru                  | 0
            UTF-8        | Смирнов, Олег        | Růžička, Aleš        | 0
            UTF-16LE     | Смирнов, Олег        | Růžička, Aleš        | 0
            UTF-16       | Смирнов, Олег        | Růžička, Aleš        | 0
            ISO-8859-1   | Jäger, Jörg          | Polgár, René         | 0
            ISO-8859-1   | Ibáñez, José         | Muñoz, Iván          | 1
            ISO-8859-1   | Calabrò, Niccolò     | Sørensen, Bjørn      | 1
            windows-1251 | Смирнов, Олег        | Волкова, Анна        | 1
            windows-1250 | Wiśniewski, Stanisław | Dąbrowski, Paweł    | 1
            """)
    void namesReadRightHoweverLateTheyCome(Charset charset, String white, String black, int warnings) {
        for (int before : new int[] {0, 3_000}) {
            Read read = Read.of((PLAIN.repeat(before) + game(white, black)).getBytes(charset));
            assertThat(read.games().get(before).tags())
                    .containsEntry("White", white)
                    .containsEntry("Black", black);
            assertThat(read.warnings()).hasSize(warnings).allMatch(warning -> warning.contains("--encoding"));
        }
    }

    @Test
    void whatTheBytesLeaveOpenIsSaidAndCanBeNamed() {
        Charset central = Encodings.named("cp1250");
        byte[] file = game("Kučera, Jiří", "Oru").getBytes(central);
        assertThat(Read.of(file).warnings())
                .singleElement()
                .asString()
                .contains("a.pgn:2: the encoding is assumed to be windows-1252", "windows-1250 gives \"Kučera, Jiří\"");
        Read named = Read.of(new ByteArrayInputStream(file), central);
        assertThat(named.only().tag("White")).isEqualTo("Kučera, Jiří");
        assertThat(named.warnings()).isEmpty();
        byte[] unicode = game("Kučera, Jiří", "Oru").getBytes(UTF_8);
        assertThat(Read.of(new ByteArrayInputStream(unicode), central).only().tag("White"))
                .isEqualTo("Kučera, Jiří");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Encodings.named("ansi?"))
                .withMessageContaining("no known encoding");
    }

    @Test
    void aChangeOfEncodingIsReported() {
        Read read = Read.of(new SequenceInputStream(
                new ByteArrayInputStream(game("Jäger", "Oru").getBytes(UTF_8)),
                new ByteArrayInputStream(game("Jäger", "Oru").getBytes(Charset.forName("latin1")))));
        assertThat(read.plies()).containsExactly(2, 2);
        assertThat(read.warnings()).singleElement().asString().contains("has bytes that are not UTF-8");
    }
}
