package org.kibitz.chess.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.chess.Color.BLACK;
import static org.kibitz.chess.Color.WHITE;
import static org.kibitz.chess.clock.Readings.falling;
import static org.kibitz.chess.clock.Readings.last;
import static org.kibitz.chess.clock.Readings.spent;
import static org.kibitz.chess.clock.Venue.BOARD;
import static org.kibitz.chess.clock.Venue.LICHESS;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameClockTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            Lichess's first moves are free    | 180+2    | LICHESS  | 180 180 179 182            | - - 3 0
            berserk loses the increment       | 300+3    | LICHESS  | 150 300 148 301 148        | - - 2 2 0
            added time is no think time       | 60+0     | LICHESS  | 60 60 73 58 70             | - - - 2 3
            added time leaves the tag trusted | 60+0     | LICHESS  | 60 60 70 70 80 80 77 79    | - - - - - - 3 1
            Chess.com times first moves       | 120+1    | CHESSCOM | 121 119.7 121.9 118.2      | 0 1.3 0.1 2.5
            a daily clock is not time left    | 1/259200 | CHESSCOM | 500 900 100 700            | - - - -
            DGT adds an increment in advance  | 5400+30  | BOARD    | 5447 5410 5461 5430        | 13 50 16 10
            a board may or may not do so      | 5400+30  | BOARD    | 5425 5410 5441             | - - 14
            small numbers can be minutes      | 90+30    | BOARD    | 5447 5452 5461             | 13 8 16
            or seconds                        | 60+1     | UNKNOWN  | 59 58 57                   | 2 3 3
            a move within the delay is hidden | 1500d10  | BOARD    | 1500 1500 1490 1500        | - - 20 -
            Black's Armageddon start is lower | 600+0    | BOARD    | 598 419 597 414            | 2 - 1 5
            a missing reading costs two moves | 600+0    | BOARD    | 598 597 - 590 580 588 570  | 2 3 - 7 - 2 10
            so does a wrong one               | 600+0    | BOARD    | 598 597 700 590 580 588 570| 2 3 - 7 - 2 10
            clocks without seconds            | 5400+30  | BOARD    | 5400 5400 5340 5400 5280   | - - - - -
            a frozen feed                     | 5400+30  | BOARD    | 5447 5452 5447 5452 5447   | 13 8 30 - -
            """)
    void timesMoves(String name, String tag, Venue venue, String readings, String expected) {
        assertThat(spent(tag, venue, readings)).isEqualTo(expected);
    }

    @Test
    void berserkShowsInTheIncrementOfThatSideAlone() {
        GameClock clock = last("300+3", LICHESS, "150 300");
        assertThat(List.of(clock.incrementMs(WHITE), clock.incrementMs(BLACK), clock.baseMs()))
                .containsExactly(0L, 3000L, 300_000L);
    }

    @Test
    void berserkThatOnlyLosesTheIncrementShowsInTheEnd() {
        StringBuilder readings = new StringBuilder("60 60");
        for (int move = 1; move < 30; move++) {
            readings.append(' ').append(60 - move).append(' ').append(60 + move);
        }
        GameClock clock = last("60+5", LICHESS, readings.toString());
        assertThat(List.of(clock.incrementMs(WHITE), clock.incrementMs(BLACK))).containsExactly(0L, 5000L);
    }

    @Test
    void theSourcesOwnElapsedTimeIsBelievedWithOrWithoutAClock() {
        GameClock clock = GameClock.start(null, BOARD).after(WHITE, null, 7000L);
        assertThat(clock.spentMs()).isEqualTo(7000);
        assertThat(clock.leftMs(WHITE)).isNull();
        assertThat(GameClock.start("600", BOARD).after(WHITE, 590_000L, 4000L).spentMs())
                .isEqualTo(4000);
    }

    @Test
    void aPeriodsTimeIsFoundOnWhicheverMoveItShows() {
        String tag = "40/6000+30:20/3000+30:900+30";
        String to39 = falling(6051, 6052, 150, 39);
        assertThat(spent(tag, BOARD, to39 + "3371 3362 3301")).endsWith(" 10 20 100");
        assertThat(spent(tag, BOARD, to39 + "341 342 301 302 2731 3322")).endsWith(" 40 40 70 70 600 10");
    }

    @Test
    void theLastMoveOfAPeriodEarnsTheNextPeriodsIncrement() {
        String to39 = falling(7195, 7196, 180, 39);
        assertThat(last("40/7200:1800+30", BOARD, to39).movesToControl(WHITE)).isEqualTo(1);
        assertThat(last("40/7200:1800+30", BOARD, to39).incrementMs(WHITE)).isZero();
        assertThat(spent("40/7200:1800+30", BOARD, to39 + "2175 2166 2200")).endsWith(" 10 20 5");
        assertThat(last("40/7200:1800+30", BOARD, to39 + "2175").movesToControl(WHITE))
                .isNull();
    }

    @Test
    void aLongThinkThatMayHideThePeriodsTimeIsUnknownUntilTheOtherClockTells() {
        String readings = falling(5451, 5452, 50, 39) + "3401 5372 3391";
        assertThat(spent("40/5400+30:1800+30", BOARD, readings)).endsWith(" - 10 -");
    }

    @Test
    void aPeriodThatShowsEarlyAndVanishesIsNoThinkAndMayComeAgain() {
        String readings = falling(7195, 7196, 185, 38) + "2170 341 362 2161 2182";
        assertThat(spent("40/7200:1800+30", BOARD, readings)).endsWith(" 10 10 - 10 10");
    }

    @Test
    void aThinkLongerThanAPeriodThatBothSidesGotOnTimeIsAThink() {
        String readings = falling(7195, 7196, 180, 39) + "2175 2166 305";
        assertThat(spent("40/7200:1800+30", BOARD, readings)).endsWith(" 10 20 1900");
    }

    @Test
    void aLargeGainThatLastsSomeMovesAndVanishesIsNoThink() {
        String readings = "5447 5452 5457 5462 7267 5472 7277 5482 5487 5492 3517";
        assertThat(spent("5400+30", BOARD, readings)).endsWith(" - 20 - 20 - 20 2000");
    }

    @Test
    void aTagThatLeavesOutTheSecondPeriodIsCompleted() {
        String readings = falling(5451, 5452, 130, 39) + "2331";
        assertThat(spent("5400+30", BOARD, readings)).endsWith(" 160 10");
        assertThat(last("5400+30", BOARD, readings).inferred()).isTrue();
    }

    @Test
    void aMissingOrUnreadableTagIsInferredAndSaidToBe() {
        for (String tag : new String[] {null, "?", "classical", "40/7200:0+10:nonsense"}) {
            GameClock clock = last(tag, BOARD, "5447 5452 5460 5473");
            assertThat(List.of(clock.baseMs(), clock.incrementMs(WHITE), clock.spentMs()))
                    .containsExactly(5_400_000L, 30_000L, 9000L);
            assertThat(clock.inferred()).isTrue();
        }
        assertThat(last("5400+30", BOARD, "5447 5452").inferred()).isFalse();
    }

    @Test
    void aTagThatTheFirstReadingBeliesIsDropped() {
        GameClock clock = last("40/7200:0+10", BOARD, "598 419 597 414 596 412");
        assertThat(List.of(clock.baseMs(), clock.incrementMs(WHITE), clock.spentMs()))
                .containsExactly(600_000L, 0L, 2000L);
    }

    @Test
    void anIncrementThatTheTagDeniesIsLearnt() {
        GameClock clock = last("600+0", BOARD, "599 599 607 608 615 616 624 623 631 632 640 639 647 648");
        assertThat(clock.incrementMs(WHITE)).isEqualTo(10_000);
        assertThat(clock.inferred()).isTrue();
    }

    @Test
    void aGameJoinedLateHasNoBase() {
        GameClock clock = last(null, BOARD, "- ".repeat(40) + "2001 1501 2029 1528 2056");
        assertThat(clock.baseMs()).isNull();
        assertThat(clock.spentMs()).isEqualTo(3000);
    }

    @Test
    void noReadingsGiveANegativeTimeOrAGrowingState() {
        Random random = new Random(3);
        String[] tags = {null, "0+0", "1/1", "2/60:0", "90+30", "300d5", "40/5400+30:1800+30", "60+5", "1/0d1"};
        for (int game = 0; game < 400; game++) {
            GameClock clock = GameClock.start(tags[game % tags.length], Venue.values()[game % 4]);
            int range = 1 << random.nextInt(1, 26);
            for (int ply = 0; ply < 130; ply++) {
                Long reading = random.nextInt(9) == 0 ? null : (long) random.nextInt(range);
                clock = clock.after(ply % 2 == 0 ? WHITE : BLACK, reading, null);
                assertThat(clock.spentMs() == null || clock.spentMs() >= 0).isTrue();
                assertThat(clock.guesses().size()).isLessThan(60);
            }
        }
    }
}
