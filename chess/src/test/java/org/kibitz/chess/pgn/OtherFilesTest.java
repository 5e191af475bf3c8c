package org.kibitz.chess.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Zip archives, and files that are no PGN. */
class OtherFilesTest {
    private static final String GAME = "[White \"Jäger\"]\n\n1. d4 d5 2. c4 1-0\n";

    private static byte[] zip(List<Map.Entry<String, byte[]>> members) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Map.Entry<String, byte[]> member : members) {
                zip.putNextEntry(new ZipEntry(member.getKey()));
                zip.write(member.getValue());
            }
        }
        return out.toByteArray();
    }

    private static Map.Entry<String, byte[]> member(String name, String text) {
        return Map.entry(name, text.getBytes(UTF_8));
    }

    @Test
    void eachPgnMemberIsAFileOfItsOwn() throws IOException {
        Read read = Read.of(zip(List.of(
                member("week/", ""),
                member("week/1.pgn", "[White \"Jäger\"]\n\n1. e4 {cut"),
                member("notes.txt", GAME),
                member("__MACOSX/week/._1.pgn", "\0\5"),
                Map.entry("2.PGN", GAME.getBytes(UTF_16)))));
        assertThat(read.plies()).containsExactly(1, 3);
        assertThat(read.games()).allMatch(game -> "Jäger".equals(game.tag("White")));
        assertThat(read.errors()).singleElement().asString().startsWith("a.pgn/week/1.pgn:3: game 1: cut short");
        assertThat(read.warnings()).containsExactly("a.pgn: skipped \"notes.txt\", which is no .pgn file");
    }

    @Test
    void aZipCutAnywhereAmongItsMembersIsNeverTakenForWhole() throws IOException {
        byte[] whole = zip(List.of(member("1.pgn", GAME), member("2.pgn", GAME)));
        int directory = new String(whole, ISO_8859_1).indexOf("PK\1\2");
        for (int length = 4; length <= directory; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            String said;
            try {
                said = Read.of(cut).errors().toString();
            } catch (UncheckedIOException e) {
                said = e.getMessage();
            }
            assertThat(said).as("%d bytes", length).contains("damaged");
            assertThatThrownBy(() -> Archives.unpack(cut, 1 << 20)).hasMessageContaining("damaged");
        }
    }

    @Test
    void aZipHasLimits() throws IOException {
        byte[] large = zip(List.of(member("1.pgn", GAME), member("filler.bin", " ".repeat(2 << 20))));
        assertThat(Archives.unpack(large, 3 << 20)).isEqualTo(large);
        assertThatThrownBy(() -> Archives.unpack(large, 2 << 20)).isInstanceOf(Archives.TooLarge.class);
        byte[] many = zip(IntStream.rangeClosed(0, ArchiveEntries.MAX_MEMBERS)
                .mapToObj(i -> member(i + "/", ""))
                .toList());
        assertThatThrownBy(() -> Read.of(many)).hasMessageEndingWith("at most 10000 members");
        assertThatThrownBy(() -> Read.of(zip(List.of(member("word/document.xml", GAME)))))
                .hasMessageEndingWith("holds no .pgn file");
    }

    @Test
    void aPictureIsRefusedWhateverItsBytesSpell() {
        for (int seed = 0; seed < 20; seed++) {
            byte[] picture = new byte[100_000];
            new Random(seed).nextBytes(picture);
            byte[] head = "?PNG\r\n\032\n\0\0\0\rIHDR\n[x\"y\"]\ne4\n".getBytes(UTF_8);
            System.arraycopy(head, 0, picture, 0, head.length);
            assertThatThrownBy(() -> Read.of(picture)).hasMessageContaining("a.pgn is not PGN");
        }
    }

    @Test
    void gamesAfterBinaryDataAreKept() {
        assertThat(Read.of("x\0\0\0\n" + GAME + "\0\0\0\n1. e4 *").plies()).containsExactly(3, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[remote \"origin\"]\n\turl = x\n", "Agenda\n1.\nCoffee\n", "{\"a\": 1}", "[\"e4\"]"})
    void otherTextHoldsNoGames(String text) {
        assertThat(Read.of(text).games()).isEmpty();
    }
}
