package org.kibitz.chess.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;

/** Seeded random games, written, cut and mangled. {@code -Dkibitz.fuzz=N} runs N times as many. */
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PropertiesTest {
    private static final int EFFORT = Integer.getInteger("kibitz.fuzz", 1);
    private static final List<String> RESULTS = List.of("1-0", "0-1", "1/2-1/2", "*");
    private static final List<String> SET_UPS = List.of(
            "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R b KQkq - 3 40", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 9", Fen.INITIAL);
    private static final List<String> PIECES = List.of(
            "[",
            "]",
            "\"",
            "\\",
            "(",
            ")",
            ";",
            "%",
            "$",
            "*",
            ".",
            ":",
            "-",
            "+",
            "/",
            " ",
            "é",
            "♞",
            "😀",
            "½",
            "0",
            "1",
            "e4",
            "O-O",
            "1-0",
            "1. ",
            "99999999999",
            "[Event \"x\"]");
    private static final List<String> RUBBISH =
            List.of("{", "}", "\n", "\n\n", "\r", "\0", "[%clk ", "[%eval ", "[%emt ", "[FEN \"", "…", "\uFEFF", "٣");

    private record Game(Map<String, String> tags, Position start, List<PgnMove> moves, String result, String text) {}

    private static <T> T pick(Random random, List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    private static String text(Random random, int pieces) {
        StringBuilder text = new StringBuilder("x");
        random.ints(random.nextInt(pieces)).forEach(i -> text.append(PIECES.get(Math.floorMod(i, PIECES.size()))));
        return text.toString().replaceAll(" +", " ").strip();
    }

    private static Game game(Random random, int plies) throws IOException {
        Position start =
                random.nextInt(4) == 0 ? Position.chess960(random.nextInt(960)) : Fen.parse(pick(random, SET_UPS));
        List<PgnMove> moves = new ArrayList<>();
        List<PgnWriter.Entry> entries = new ArrayList<>();
        Position position = start;
        for (int left = random.nextInt(plies);
                left > 0 && !position.legalMoves().isEmpty();
                left--) {
            List<Move> castling =
                    position.legalMoves().stream().filter(position::isCastling).toList();
            Move move = pick(random, castling.isEmpty() || random.nextBoolean() ? position.legalMoves() : castling);
            int seconds = random.nextInt(7_200);
            String clock = "[%%clk %d:%02d:%02d]".formatted(seconds / 3_600, seconds / 60 % 60, seconds % 60);
            boolean noted = random.nextBoolean();
            moves.add(new PgnMove(move, noted ? seconds * 1_000L : null, null, null));
            entries.add(new PgnWriter.Entry(move, random.nextInt(3), noted ? text(random, 9) + "}\n" + clock : null));
            position = position.play(move);
        }
        Map<String, String> tags = Map.of("White", text(random, 6), "Annotator", text(random, 6));
        String result = pick(random, RESULTS);
        StringBuilder out = new StringBuilder();
        PgnWriter.write(out, tags, start, entries, result);
        return new Game(tags, start, moves, result, out.toString());
    }

    @Test
    void theExportFormat() throws IOException {
        PgnGame game = Read.of("[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 0 30\"] Kd7 e4 Ke6 *")
                .only();
        List<PgnWriter.Entry> entries = List.of(
                new PgnWriter.Entry(game.moves().get(0).move(), 0, null),
                new PgnWriter.Entry(game.moves().get(1).move(), 2, "too soon"),
                new PgnWriter.Entry(game.moves().get(2).move(), 0, null));
        StringBuilder out = new StringBuilder();
        PgnWriter.write(out, Map.of("white", "A \"B\"", "result", "*"), game.start(), entries, "1/2-1/2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PgnWriter.write(out, Map.of(), Position.initial(), entries, "*"));
        assertThat(out).hasToString("""
                [Event "?"]
                [Site "?"]
                [Date "????.??.??"]
                [Round "?"]
                [White "A \\"B\\""]
                [Black "?"]
                [Result "1/2-1/2"]
                [SetUp "1"]
                [FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 30"]

                30... Kd7 31. e4 $2 {too soon} 31... Ke6 1/2-1/2

                """);
    }

    @Test
    void aWrittenGameReadsBack() throws IOException {
        for (int seed = 0; seed < 200 * EFFORT; seed++) {
            Game game = game(new Random(seed * 7919L), 80);
            Read read = Read.of(game.text() + game.text());
            assertThat(read.warnings()).as(game.text()).isEmpty();
            assertThat(read.games()).as(game.text()).hasSize(2).allSatisfy(back -> {
                assertThat(back.error()).isNull();
                assertThat(back.tags()).containsAllEntriesOf(game.tags());
                assertThat(back.start()).isEqualTo(game.start());
                assertThat(back.moves()).isEqualTo(game.moves());
                assertThat(back.result()).isEqualTo(game.result().equals("*") ? null : game.result());
            });
        }
    }

    /** Nothing is made up: no other move or clock, no illegal move, no game with only some of its tags. */
    @Test
    void aFileCutAtAnyByteGivesTheStartOfItsGame() throws IOException {
        for (int seed = 0; seed < 12 * EFFORT; seed++) {
            Game game = game(new Random(seed * 7919L), 24);
            byte[] whole = game.text().getBytes(UTF_8);
            for (int length = 1; length <= whole.length; length++) {
                String cut = new String(whole, 0, length, UTF_8);
                PgnGame part = Read.of(Arrays.copyOf(whole, length)).only();
                assertThat(part.error() == null || part.cutShort()).as(cut).isTrue();
                assertThat(part.refusedMove()).as(cut).isNull();
                assertThat(part.result()).as(cut).isIn(null, game.result());
                if (part.start() != null) {
                    assertThat(part.start()).as(cut).isEqualTo(game.start());
                    assertThat(part.tags()).as(cut).containsAllEntriesOf(game.tags());
                }
                for (int i = 0; i < part.moves().size(); i++) {
                    PgnMove move = game.moves().get(i);
                    PgnMove bare = i == part.moves().size() - 1 ? new PgnMove(move.move(), null, null, null) : move;
                    assertThat(part.moves().get(i)).as(cut).isIn(move, bare);
                }
            }
        }
    }

    /** The mangling reaches the FEN tag and the clocks as well as the moves. */
    @Test
    void aMangledFileGivesOnlyLegalMovesAndOneLineMessages() throws IOException {
        Random random = new Random(3);
        int faults = 0;
        for (int round = 0; round < 100 * EFFORT; round++) {
            String clean = game(random, 20).text() + game(random, 20).text();
            for (int i = 0; i < 30; i++) {
                Read read = Read.of(mangled(clean, random));
                faults += read.errors().size();
                assertThat(read.errors()).allMatch(error -> error.matches("a\\.pgn:\\d+: game \\d+\\P{Cc}+"));
                assertThat(read.warnings()).allMatch(warning -> warning.matches("a\\.pgn:\\d+: \\P{Cc}+"));
                read.games().forEach(PropertiesTest::assertPlayable);
            }
        }
        assertThat(faults).isGreaterThan(1_000);
    }

    private static byte[] mangled(String clean, Random random) {
        StringBuilder text = new StringBuilder(clean);
        for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            String piece = pick(random, random.nextBoolean() ? PIECES : RUBBISH);
            text.replace(at, at + random.nextInt(4), piece.repeat(random.nextInt(20) == 0 ? 200 : 1));
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        return bytes;
    }

    private static void assertPlayable(PgnGame game) {
        assertThat(game.start() != null || game.error() != null).isTrue();
        Position position = game.start();
        for (PgnMove move : game.moves()) {
            assertThat(position.isLegal(move.move())).isTrue();
            position = position.play(move.move());
        }
    }

    @Test
    void anyTextIsATimeThatIsNotNegativeOrNone() {
        Random random = new Random(4);
        List<String> parts = List.of("0", "5", "59", "60", "99999", ":", ":", ".", ",", "-", "+", " ", "٣");
        int times = 0;
        for (int i = 0; i < 20_000 * EFFORT; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(8), 0, parts.size()).forEach(part -> text.append(parts.get(part)));
            String control = pick(random, parts) + pick(random, parts) + pick(random, parts);
            for (Long time : Arrays.asList(
                    new ClockReader(control).clock(text.toString()), ClockReader.elapsed(text.toString()))) {
                assertThat(time == null || time >= 0).as(text.toString()).isTrue();
                times += time == null ? 0 : 1;
            }
        }
        assertThat(times).isGreaterThan(1_000);
    }
}
