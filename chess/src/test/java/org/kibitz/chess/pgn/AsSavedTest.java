package org.kibitz.chess.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.chess.Score;

/** Files as people save them give the games of the clean file. */
class AsSavedTest {
    private static final String TAGS = """
            [Event "Café \\"Open\\""]
            [White "White player"]
            [Black "Black player"]
            [Result "1/2-1/2"]
            """;
    private static final String MOVES = """
            1. e4 {[%clk 1:30:00]} d5 {[%clk 1:29:58]} 2. e5 f5 3. exf6 Nc6 4. fxg7 Be6 5. gxh8=Q Qd7
            6. Nf3 O-O-O 7. Bb5 a6 8. O-O axb5 9. Ne5 Kb8 10. Nxd7+ Bxd7 1/2-1/2
            """;
    private static final String CLEAN = (TAGS + "\n" + MOVES + "\n").repeat(2);

    private static Named<byte[]> saved(String name, String... replacements) {
        String text = CLEAN;
        for (int i = 0; i < replacements.length; i += 2) {
            assertThat(text).as(name).contains(replacements[i]);
            text = text.replace(replacements[i], replacements[i + 1]);
        }
        return named(name, text.getBytes(UTF_8));
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (GZIPOutputStream zip = new GZIPOutputStream(out)) {
            zip.write(text.getBytes(UTF_8));
        }
        return out.toByteArray();
    }

    static Stream<Named<byte[]>> encodings() throws IOException {
        return Stream.of(
                saved("CRLF", "\n", "\r\n"),
                saved("CR", "\n", "\r"),
                saved("a BOM before each game", "[Event", "\uFEFF[Event"),
                named("UTF-16LE", ("\uFEFF" + CLEAN).getBytes(UTF_16LE)),
                named("UTF-16BE", ("\uFEFF" + CLEAN).getBytes(UTF_16BE)),
                named("UTF-16LE with no BOM", CLEAN.getBytes(UTF_16LE)),
                named("UTF-16BE with no BOM", CLEAN.getBytes(UTF_16BE)),
                named("Latin-1", CLEAN.getBytes(ISO_8859_1)),
                named("gzip", gzip(CLEAN)),
                named("Zstandard", Zstd.compress(CLEAN.getBytes(UTF_8))));
    }

    static Stream<Named<byte[]>> spellings() {
        return Stream.of(
                saved("no blank lines", "\n\n", "\n"),
                saved("extra blank lines", "\n", "\n\n\n"),
                saved("one line", "\n", " "),
                saved("indented", "\n", "\n\t "),
                saved("a move a line", " 2.", "\n2.", " 3. ", "\n3.\n", " Nc6", "\n\nNc6"),
                saved("tags in another order", "[Result \"1/2-1/2\"]\n", "", "[Event", "[Result \"1/2-1/2\"]\n[Event"),
                saved("tags in another case", "[Event", "[EVENT", "[White", "[white", "[Result", "[result"),
                saved("an unescaped quote", "\\\"", "\""),
                saved("curly quotes", "\"White player\"", "“White player”"),
                saved("a wrapped comment", "[%clk ", "a note\n[%clk\n"),
                saved("comments apart", "{[%clk", "{a note} {[%clk"),
                saved("a comment to the line's end", "Qd7\n", "Qd7 ; 6. h4 {\n"),
                saved("an escaped line", "Qd7\n", "Qd7\n% 6. h4\n"),
                saved("variations", " 2. e5", " 2. e5 (2. exd5 {[%clk 0:00:01] :)} (2. d4 dxe4) Qxd5 1-0) 2..."),
                saved("NAGs and signs", "Nc6", "Nc6 $2 $18", "Be6", "Be6?! +-", "Qd7", "Qd7$4 ±", "Kb8", "Kb8 ??"),
                saved("novelties", "Nc6", "Nc6 N", "Be6", "Be6N", "Qd7", "Qd7!N", "Kb8", "Kb8 TN", "a6", "a6(N)"),
                saved("other signs", "Nc6", "Nc6 D", "Be6", "Be6 =/∞ RR", "Qd7", "Qd7 <=> ⟳"),
                saved("a clock wrapped inside", "1:29:58", "1:\n29:58", "[%clk 1:30:00", "[%c\nlk 1:30: 00"),
                saved("0-0", "O-O-O", "0-0-0", "O-O", "0-0"),
                saved("OO", "O-O-O", "OOO", "O-O", "OO"),
                saved("h8Q", "=Q", "Q"),
                saved("h8(Q)", "=Q", "(Q)"),
                saved("a check apart", "Nxd7+", "Nxd7 +"),
                saved("a wrong or missing check", "Nxd7+", "Nxd7", "Bb5", "Bb5+"),
                saved("a wrong or missing x", "Nxd7", "Nd7", "axb5", "ab5", "Nf3", "Nxf3"),
                saved("e.p.", "exf6", "exf6 e.p."),
                saved("coordinates", "e4", "e2e4", "gxh8=Q", "g7h8q", "O-O-O", "e8c8", "Nf3", "Ng1-f3"),
                saved("figurines", "Nf3", "♘f3", "Nc6", "♞c6", "Kb8", "♔b8", "=Q", "=♕"),
                saved("no-break spaces", ". ", ".\u00A0", " Nc6", "\u202FNc6", "[White ", "[White\u00A0"),
                saved("numbers glued on", ". ", "."),
                saved("numbers with no dot", ". ", " "),
                saved("½-½", "1/2-1/2", "½-½"),
                saved("no final result", " 1/2-1/2\n", "\n"),
                saved("no result tag", "[Result \"1/2-1/2\"]\n", ""),
                named(
                        "no final result or line end",
                        CLEAN.replaceFirst(" 1/2-1/2\n\n$", "").getBytes(UTF_8)));
    }

    private static void assertClean(Read read) {
        PgnGame clean = Read.of(CLEAN).games().get(0);
        assertThat(clean.moves()).hasSize(20);
        assertThat(clean.moves().get(1).clockMs()).isEqualTo(5_398_000);
        assertThat(read.errors()).isEmpty();
        assertThat(read.games()).hasSize(2).allSatisfy(game -> {
            assertThat(game.moves()).isEqualTo(clean.moves());
            assertThat(game.tag("Event")).isEqualTo("Café \"Open\"");
            assertThat(game.tag("White")).isEqualTo("White player");
            assertThat(game.result()).isEqualTo("1/2-1/2");
        });
    }

    @ParameterizedTest
    @MethodSource({"encodings", "spellings"})
    void itReadsAsTheCleanFileWithNoWarning(byte[] file) {
        Read read = Read.of(file);
        assertClean(read);
        assertThat(read.warnings()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void itMayArriveAByteAtATime(byte[] file) {
        assertClean(Read.of(new ByteArrayInputStream(file) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1));
            }
        }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Round 1 (all boards)\nas sent", "1. Round", "<pre>", "-----", "[see below]", "2024.01.02"})
    void textAboveAndBetweenGamesIsReportedAndSkipped(String text) {
        Read read = Read.of(CLEAN.replace("[Event", text + "\n[Event"));
        assertClean(read);
        assertThat(read.warnings()).hasSize(2).first().asString().startsWith("a.pgn:1: skipped text");
        assertClean(Read.of(CLEAN.replace(" 1/2-1/2\n", "\n").replace("[Event", text + "\n[Event")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " 1/2-1/2"})
    void gamesNeedNoTags(String ending) {
        Read read = Read.of((MOVES.replace(" 1/2-1/2", ending) + "\n").repeat(2));
        assertThat(read.errors()).isEmpty();
        assertThat(read.games())
                .hasSize(2)
                .allMatch(game ->
                        game.moves().equals(Read.of(CLEAN).games().get(0).moves()));
    }

    @Test
    void tagsKeepTheirOrderAndSpelling() {
        assertThat(Read.of("[b \"1\"]\n[A \"2\"]\n[a \"2\"]\n*").only().tags()).hasToString("{b=1, A=2}");
    }

    @Test
    void pairingsWithNoMovesAreGames() {
        assertThat(Read.of(TAGS + "\n" + TAGS + TAGS + "\n*\n" + CLEAN).plies()).containsExactly(0, 0, 0, 20, 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Chess960", "chess 960", "Fischerandom", "fischerrandom", "Freestyle", "wild/fr"})
    void chess960HasSeveralNames(String name) {
        PgnGame game = Read.of("[Variant \"" + name + "\"]\n[FEN \"4k3/8/8/8/8/8/8/1K4R1 w G - 0 1\"]\n1. O-O *")
                .only();
        assertThat(game.start().isChess960()).isTrue();
        assertThat(game.moves()).hasSize(1);
    }

    @Test
    void aSetUpGameMayStartWithBlackOnMoveZero() {
        Read read = Read.of("[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 0 0\"]\n\n0... Kd7 1. e4 Ke6 2. e5 *");
        assertThat(read.plies()).containsExactly(4);
        assertThat(read.errors()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "1:30:47,-,5447000",
        "00:15:19,-,919000",
        "0:02:59.9,-,179900",
        "1:30,-,5400000",
        "0:15.16,-,916000",
        "14:58,-,898000",
        "2:58,180+2,178000",
        "1:30,90+30,5400000",
        "4:58,-,298000",
        "2:58,3+2,178000",
        "0:58,60+1,58000",
        "2:00,40/7200:1800+30,7200000",
        "3:00,10800,10800000",
        "99999:00:00,-,",
        "45,-,45000",
        "-0:00:01,-,",
        "0:61:00,-,",
        "soon,-,"
    })
    void clocksHaveSeveralSpellings(String clock, String control, Long millis) {
        Read read = Read.of("[TimeControl \"" + control + "\"]\n1. e4 {[%clk " + clock + "]} *");
        assertThat(read.only().moves().get(0).clockMs()).isEqualTo(millis);
        assertThat(read.warnings()).hasSize(millis == null ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d=31, sd=52, mt=41250, tl=7163750, s=9000, wv=0.41, | 7163750 | 41250
            d=18, mt=00:01:04, tl=01:58:56, pv=d4               | 7136000 | 64000
            +0.25/17 4.2s                                       |         | 4200
            -M5/30 0.013s, Black mates                          |         | 13
            +0.25/17 12s tl=47.25s                              | 47250   | 12000
            0.8s                                                |         | 800
            [%clk 0:01:00] [%emt 0:00:03] mt=1, tl=2            | 60000   | 3000
            book                                                |         |
            5s left, as in the 1990s                            |         |
            """)
    void enginesWriteTheirOwnTimes(String comment, Long clock, Long elapsed) {
        PgnMove move = Read.of("1. d4 {" + comment + "} *").only().moves().get(0);
        assertThat(move.clockMs()).isEqualTo(clock);
        assertThat(move.elapsedMs()).isEqualTo(elapsed);
    }

    @Test
    void elapsedTimesAndScoresAreRead() {
        PgnGame game = Read.of("1. e4 {[%emt 0:\r\n00:07][%eval -0.31]} e5 {[%eval #-3]} *")
                .only();
        assertThat(game.moves()).extracting(PgnMove::elapsedMs).containsExactly(7_000L, null);
        assertThat(game.moves())
                .extracting(PgnMove::eval)
                .containsExactly(new Score.Centipawns(-31), new Score.Mate(-3));
    }
}
