package org.kibitz.ingest.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;
import org.kibitz.ingest.Recorder;
import org.kibitz.ingest.Speed;

class ReplaySourceTest {
    /** The moves take 1, 1, 12, 5 and 0 seconds. */
    private static final String MOVES = "1. e4 {[%clk 0:05:01]} e5 {[%clk 0:05:01]} 2. Nf3 {[%clk 0:04:51]}"
            + " Nc6 {[%clk 0:04:58]} 3. Bb5 {[%clk 0:04:53]} 1-0\n\n";

    private static final String GAME = "[TimeControl \"300+2\"]\n" + MOVES;

    private static Recorder replay(String pgn, String speed, int boards) throws Exception {
        Recorder feed = new Recorder();
        new ReplaySource(
                        "a.pgn",
                        () -> new ByteArrayInputStream(pgn.getBytes(UTF_8)),
                        Speed.parse(speed),
                        boards,
                        feed.time,
                        null)
                .run(feed);
        return feed;
    }

    private static List<Long> times(String pgn, String speed) throws Exception {
        return Recorder.times(replay(pgn, speed, 1).updates);
    }

    @Test
    void movesComeAtThePaceOfTheClocks() throws Exception {
        assertThat(times(GAME, "1")).containsExactly(0L, 1_000L, 2_000L, 14_000L, 19_000L, 19_000L);
        assertThat(times(GAME, "10")).containsExactly(0L, 100L, 200L, 1_400L, 1_900L, 1_900L);
    }

    @Test
    void everyUpdateStatesASpeedOtherThanRealTime() throws Exception {
        assertThat(replay(GAME, "10", 1).updates)
                .extracting(update -> update.tags().clockSpeed())
                .containsOnly(10.0);
        assertThat(replay(GAME, "1", 1).updates)
                .extracting(update -> update.tags().clockSpeed())
                .containsOnlyNulls();
    }

    @Test
    void clocksThatShowOnlyMinutesStillSetThePace() throws Exception {
        String pgn = "1. e4 {[%clk 1:30]} e5 {[%clk 1:30]} 2. Nf3 {[%clk 1:30]} Nc6 {[%clk 1:20]} *";
        List<Long> times = times(pgn, "1");
        assertThat(times.get(4) - times.get(3)).isBetween(600_000L, 630_000L);
    }

    @Test
    void statedTimesAreUsedAndMovesWithNoneGetASteadyPace() throws Exception {
        assertThat(times("1. e4 {[%emt 0:00:07]} e5 2. Nf3 Nc6 *", "1"))
                .containsExactly(0L, 7_000L, 8_000L, 11_000L, 14_000L);
    }

    @Test
    void aClockThatJumpsUpHoldsNothingBack() throws Exception {
        assertThat(times(GAME.replace("0:04:53", "0:34:53"), "1")).endsWith(19_000L, 22_000L);
    }

    @Test
    void aPacedGameStartsUnfinishedLeavesNoGapAndIsCompleteOnlyWhenWhole() throws Exception {
        List<Update> updates = replay(GAME, "1", 1).updates;
        assertThat(updates)
                .extracting(update -> update.fromPly() + "+" + update.moves().size())
                .containsExactly("0+0", "0+1", "1+1", "2+1", "3+1", "0+5");
        assertThat(updates.subList(0, 5)).noneMatch(update -> update.complete() || update.result() != null);
        Update last = updates.get(5);
        assertThat(last.complete()).isTrue();
        assertThat(last.result()).isEqualTo("1-0");
        assertThat(updates).allSatisfy(update -> {
            assertThat(update.tags()).isEqualTo(last.tags());
            assertThat(update.moves())
                    .isEqualTo(last.moves()
                            .subList(
                                    update.fromPly(),
                                    update.fromPly() + update.moves().size()));
        });
        assertThat(replay(GAME, "1", 1).updates).isEqualTo(updates);
    }

    @Test
    void atMaxEachGameIsOneSnapshotAndNothingWaits() throws Exception {
        Recorder feed = replay(GAME + GAME, "max", 1);
        assertThat(feed.time.millis()).isZero();
        assertThat(feed.updates)
                .hasSize(2)
                .allMatch(update -> update.moves().size() == 5 && update.complete() && "1-0".equals(update.result()));
    }

    @Test
    void onlySoManyGamesPlayAtOnce() throws Exception {
        assertThat(replay(GAME.repeat(5), "1", 2).byGame().values())
                .extracting(game -> Recorder.times(game).get(0))
                .containsExactly(0L, 0L, 19_000L, 19_000L, 38_000L);
    }

    @Test
    void aPairingIsSentOnce() throws Exception {
        assertThat(replay("[White \"White player\"]\n\n*", "1", 1).updates)
                .singleElement()
                .matches(update -> update.moves().isEmpty() && update.result() == null);
    }

    @Test
    void badGamesAreNamedAndTheRestGoOn() throws Exception {
        Recorder feed = replay("[Variant \"Atomic\"]\n1. e4 *\n\n1. e4 Ke3 0-1\n\nA note\n\n" + GAME, "1", 9);
        assertThat(feed.badGames)
                .containsExactly(
                        "a.pgn:1: game 1: the variant \"Atomic\" is not supported, only standard chess and Chess960",
                        "a.pgn:4: game 2, move 1: Ke3 is illegal");
        assertThat(feed.warnings).singleElement().asString().startsWith("a.pgn:6: ");
        List<Update> ends = feed.updates.stream().filter(Update::complete).toList();
        assertThat(ends).extracting(Update::result).containsExactly("0-1", "1-0");
        assertThat(ends.get(0).moves()).extracting(UpdateMove::san).containsExactly(null, "Ke3");
    }

    @Test
    void aFileWithNoGamesFails() {
        assertThatIOException().isThrownBy(() -> replay("Minutes", "1", 1)).withMessage("it holds no games");
    }
}
