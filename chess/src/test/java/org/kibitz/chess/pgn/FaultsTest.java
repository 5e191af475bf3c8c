package org.kibitz.chess.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A bad game or one past a limit is named, and costs no other. */
class FaultsTest {
    private static final String HEAD = "[Event \"A\"]\n";
    private static final String NEXT = "\n\n[Event \"B\"]\n\n1. d4 d5 2. c4 1-0\n";

    private static PgnGame first(String game) {
        Read read = Read.of(HEAD + game + NEXT);
        assertThat(read.games()).hasSize(2);
        assertThat(read.games().get(1).error()).isNull();
        assertThat(read.games().get(1).tags()).hasToString("{Event=B}");
        assertThat(read.games().get(1).moves()).hasSize(3);
        return read.games().get(0);
    }

    @ParameterizedTest
    @CsvSource({"e5, 2, false", "Nf6, 2, false", "e7e5, 2, false", "e7, 1, true", "Ng8, 1, true", "Nf, 1, true"})
    void aLastWordWithNothingAfterItCountsIfItIsAWholeMove(String word, int plies, boolean cutShort) {
        PgnGame game = Read.of("1. e4 " + word).only();
        assertThat(game.moves()).hasSize(plies);
        assertThat(game.cutShort()).isEqualTo(cutShort);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *  | 4 | , move 3: Nd2 is ambiguous (Nbd2 or Nfd2)
            1. e4 e5 2. Qh8 Nc6 *            | 2 | , move 2: Qh8 is illegal
            1. e4 e5 2. Yf3 Yc6 *            | 2 | , move 2: "Yf3" is not a move
            1. e4 -- 2. d4 *                 | 1 | , move 1: -- is a null move
            1. e4 {a note e5 *               | 1 | : a comment is never closed
            1. e4 (1. d4 e5 *                | 1 | : a variation is never closed
            1. e4 ) e5 *                     | 1 | : ")" closes no variation
            [Variant "Crazyhouse"] 1. e4 *   | 0 | : the variant "Crazyhouse" is not supported
            [FEN "8/8 w - - 0 1"] 1. e4 *    | 0 | ':'
            """)
    void theMessageHasFileLineGameAndCause(String text, int plies, String says) {
        PgnGame game = first(text);
        assertThat(game.error()).startsWith("a.pgn:2: game 1" + says);
        assertThat(game.moves()).hasSize(plies);
        assertThat(game.cutShort()).isFalse();
    }

    @Test
    void aStuckGameKeepsItsResultAndNamesTheMove() {
        PgnGame game = first("1. e4 e5 2. Qh8 Nc6 0-1");
        assertThat(game.refusedMove()).isEqualTo("Qh8");
        assertThat(game.result()).isEqualTo("0-1");
    }

    @Test
    void anEscapedQuoteClosesATagOnlyOnAWholeLine() {
        assertThat(first("[Site \"C:\\\"]\n1. e4 *").tag("Site")).isEqualTo("C:\\");
        assertThat(Read.of("[Site \"[\\\"a\\\"] 1").only().start()).isNull();
    }

    @Test
    void kingsPutInTheCentreAreNoFault() {
        PgnGame game = first("1. d4 c5 2. Ke4 Kd5 1-0");
        assertThat(game.error()).isNull();
        assertThat(game.moves()).hasSize(2);
        assertThat(first("1. d4 c5 2. Ke4 Nf6 1-0").refusedMove()).isEqualTo("Ke4");
    }

    @Test
    void whatContradictsItselfIsReported() {
        assertThat(Read.of("[Result \"1-0\"]\n1. e4 0-1").warnings())
                .containsExactly("a.pgn:2: game 1: the Result tag says 1-0 and the moves end in 0-1; the tag is used");
        assertThat(Read.of("1. e4 e5 3. d4 *").warnings())
                .containsExactly("a.pgn:1: game 1: move 2 is numbered 3; moves may be missing");
    }

    @Test
    void aGameHasAtMostSoManyPlies() {
        String longest = "Nf3 Nf6 Ng1 Ng8 ".repeat(PgnReader.MAX_PLIES / 4);
        assertThat(first(longest + "*").moves()).hasSize(6_000);
        PgnGame longer = first(longest + "e4 *");
        assertThat(longer.error()).endsWith("more than 6000 plies");
        assertThat(longer.start()).isNull();
    }

    @Test
    void tagsAndCommentsHaveLimits() {
        assertThat(first("[A \"" + "x".repeat(4_096) + "\"]\n*").tag("A")).hasSize(4_096);
        assertThat(first("[A \"" + "x".repeat(4_097) + "\"]\n*").error()).endsWith("longer than 4096 characters");
        String tags = IntStream.range(1, 256).mapToObj(i -> "[T" + i + " \"\"]").collect(Collectors.joining());
        assertThat(first(tags + "*").tags()).hasSize(256);
        assertThat(first(tags + "[A \"\"]*").error()).endsWith("more than 256 tags");
        assertThat(first("1. e4 {" + "x".repeat(1_000_000) + "} *").error()).isNull();
        assertThat(first("1. e4 {" + "x".repeat(1_000_001) + "} *").error()).contains("longer than 1000000");
    }

    @Test
    void neitherDepthNorLineLengthHasOne() {
        PgnGame game = first("1. e4 " + "(".repeat(100_000) + ")".repeat(100_000) + " e5 *");
        assertThat(game.error()).isNull();
        assertThat(game.moves()).hasSize(2);
    }

    @Test
    void aGameComesBeforeTheInputGoesOn() throws IOException {
        InputStream stalled = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("read too far");
            }
        };
        InputStream game = new ByteArrayInputStream(NEXT.getBytes(UTF_8));
        PgnReader reader = PgnReader.of(new SequenceInputStream(game, stalled), "a.pgn");
        assertThat(reader.next().result()).isEqualTo("1-0");
        assertThatThrownBy(reader::next).hasMessage("read too far");
    }

    @Test
    void aBrokenOrForeignArchiveIsNamed() throws IOException {
        byte[] whole = AsSavedTest.gzip(NEXT.repeat(3));
        Read read = Read.of(Arrays.copyOf(whole, whole.length - 4));
        assertThat(read.plies()).startsWith(3, 3, 3);
        assertThat(read.errors()).singleElement().asString().endsWith("the archive is truncated or damaged");
        assertThatThrownBy(() -> Read.of("Rar!...")).hasMessageContaining("unpack this one first");
    }
}
