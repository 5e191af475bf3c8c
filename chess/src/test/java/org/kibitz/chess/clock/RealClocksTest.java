package org.kibitz.chess.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.chess.Color;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.testing.Needs;

@Tag("long")
class RealClocksTest {
    /** A move that has a reading, as its side's move before it does. */
    private record Timed(int move, long fallMs, GameClock clock) {}

    /** The expected times come from each event's regulations, which most of these files do not state. */
    @ParameterizedTest
    @CsvSource({
        "lichess-candidates-2022.pgn, 60, 3600, 900",
        "lichess-candidates-2024.pgn, 40, 1800, 0",
        "lichess-candidates-2026-open.pgn, 40, 1800, 0",
        "lichess-grand-swiss-2025.pgn, 0, 3000, 900"
    })
    void nearlyEveryMoveIsTimedAndRightWhereThePeriodChanges(String file, int incrementFrom, int at40, int at60)
            throws IOException {
        List<Timed> moves = timed("broadcasts/" + file, Venue.BOARD, true);
        int changes = 0;
        int timedChanges = 0;
        List<String> wrong = new ArrayList<>();
        for (Timed move : moves) {
            long expected = move.fallMs() + (move.move() >= incrementFrom ? 30_000 : 0);
            Long spent = move.clock().spentMs();
            boolean change = expected < -100_000 && move.move() >= 38;
            if (change) {
                // A clock that has counted a press too many starts the new period's increment early too.
                expected += move.move() < 40 && incrementFrom == 40 ? 30_000 : 0;
                expected += 1000L * (move.move() >= 58 && expected >= -1000L * at60 ? at60 : at40);
                changes++;
                timedChanges += spent == null ? 0 : 1;
            }
            if (spent != null && spent != expected) {
                assertThat(change)
                        .as("%d for %d on move %d", spent, expected, move.move())
                        .isFalse();
                wrong.add("move " + move.move() + ": " + spent + " for " + expected);
            }
        }
        System.out.printf(
                "%s: %d moves, %.2f%% timed; %d of %d period changes; %s%n",
                file, moves.size(), 100 * share(moves), timedChanges, changes, wrong.size() + " wrong");
        // A few games open with readings that only a longer increment explains.
        assertThat(wrong).hasSizeLessThanOrEqualTo(moves.size() / 2000);
        assertThat(share(moves)).isGreaterThanOrEqualTo(0.99);
        assertThat(changes).isGreaterThan(30);
        assertThat(timedChanges).isGreaterThanOrEqualTo(changes * 95 / 100);
    }

    @ParameterizedTest
    @CsvSource({"lichess/clocks-test.pgn.zst, LICHESS", "chesscom/games.pgn.zst, CHESSCOM"})
    void onlineMovesAreTimedAndMostlyAlikeWithoutTheTag(String file, Venue venue) throws IOException {
        List<Timed> tagged = timed(file, venue, true);
        List<Timed> untagged = timed(file, venue, false);
        int differ = 0;
        for (int i = 0; i < tagged.size(); i++) {
            Long inferred = untagged.get(i).clock().spentMs();
            differ += inferred == null || inferred.equals(tagged.get(i).clock().spentMs()) ? 0 : 1;
        }
        System.out.printf(
                "%s: %d moves, %.2f%% timed; without the tag %.2f%%, and %.2f%% differ%n",
                file, tagged.size(), 100 * share(tagged), 100 * share(untagged), 100.0 * differ / tagged.size());
        assertThat(share(tagged)).isGreaterThan(0.99);
        assertThat(share(untagged)).isGreaterThan(0.85);
        assertThat(differ).isLessThan(tagged.size() / 25);
    }

    @Test
    void aDelayClockIsRecognised() throws IOException {
        List<Timed> moves = timed("broadcasts/dgt14-paris-rapid-2017.pgn", Venue.BOARD, true);
        assertThat(moves.subList(6, moves.size()))
                .allSatisfy(move -> assertThat(move.clock().spentMs())
                        .isEqualTo(move.fallMs() == 0 ? null : Long.valueOf(move.fallMs() + 10_000)));
    }

    @Test
    void armageddonGamesAreNotTimedByTheClassicalTag() throws IOException {
        assertThat(timed("broadcasts/lichess-norway-2026.pgn", Venue.BOARD, true))
                .filteredOn(move -> move.move() == 10 && move.clock().leftMs(Color.WHITE) < 600_000)
                .hasSize(30)
                .allMatch(
                        move -> move.clock().baseMs() == 600_000 && move.clock().spentMs() == move.fallMs());
    }

    private static double share(List<Timed> moves) {
        return moves.stream().filter(move -> move.clock().spentMs() != null).count() / (double) moves.size();
    }

    /** From the first thousand games. */
    private static List<Timed> timed(String file, Venue venue, boolean withTag) throws IOException {
        List<Timed> timed = new ArrayList<>();
        try (PgnReader reader = PgnReader.open(Needs.data(file))) {
            PgnGame game;
            for (int games = 0; games < 1000 && (game = reader.next()) != null; games++) {
                GameClock clock = GameClock.start(withTag ? game.tag("TimeControl") : null, venue);
                List<PgnMove> moves = game.moves();
                for (int i = 0; i < moves.size(); i++) {
                    Long reading = moves.get(i).clockMs();
                    clock = clock.after(i % 2 == 0 ? Color.WHITE : Color.BLACK, reading, null);
                    if (i >= 2 && reading != null && moves.get(i - 2).clockMs() != null) {
                        timed.add(new Timed(i / 2 + 1, moves.get(i - 2).clockMs() - reading, clock));
                    }
                }
            }
        }
        return timed;
    }
}
