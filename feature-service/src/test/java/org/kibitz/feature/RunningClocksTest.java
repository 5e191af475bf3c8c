package org.kibitz.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.feature.Feed.COMPLETE;

import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.RunningClocks;

/** A move that ends in {@code ~} has a provisional clock. */
class RunningClocksTest {
    private static final Instant BEGIN = Instant.parse("2025-01-01T12:00:00Z");
    private static final String OPENING = "e4@598 e5@597 ";

    private final Feed feed = new Feed();

    @BeforeEach
    void playFourPlies() {
        feed.send(OPENING + "Nf3@590~ Nc6@580~", COMPLETE, "'timeControl':'600'");
        feed.waitMinutes(1);
    }

    private static String clocks(int white, int black) {
        return "'runningClocks':{'whiteMs':" + white + "000,'blackMs':" + black + "000}";
    }

    @Test
    void overwrittenClocksAreRunningClocksAndTheThinkGoesToTheNextMove() {
        assertThat(feed.send(OPENING + "Nf3@530~ Nc6@700~", COMPLETE)).isEqualTo("clocks");
        assertThat(feed.running).isEqualTo(new RunningClocks(530_000L, 700_000L, BEGIN.plusSeconds(60)));
        assertThat(feed.send(OPENING + "Nf3@530~ Nc6@700~", COMPLETE)).isEmpty();

        assertThat(feed.send(OPENING + "Nf3@590 Nc6@580~ Bb5@500~", COMPLETE)).isEqualTo("Bb5");
        assertThat(feed.line).extracting(PlyRecord::spentMs).containsExactly(2000L, 3000L, 8000L, 17_000L, 90_000L);
    }

    @Test
    void aMoveFirstSeenWithARunningClockGetsItsOwnWithoutBeingACorrection() {
        feed.send(OPENING + "Nf3@590 Nc6@580 Bb5@480~ a6@570~", COMPLETE);

        assertThat(feed.send(OPENING + "Nf3@590 Nc6@580 Bb5@500 a6@570~ Ba4@470~", COMPLETE))
                .isEqualTo("settle4 Bb5 a6 Ba4");
        assertThat(feed.line).extracting(PlyRecord::spentMs).endsWith(90_000L, 10_000L, 30_000L);
    }

    @Test
    void aRealCorrectionOfAClockStillWorks() {
        assertThat(feed.send("e4@598 e5@595 Nf3@590~ Nc6@580~", COMPLETE)).isEqualTo("rewind1 e5 Nf3 Nc6");

        feed.send("e4@598 e5@595 Nf3@585~ Nc6@580~", COMPLETE);
        feed.send("e4@598 e5@595 Nf3@585 Nc6@580~ Bb5@500~", COMPLETE);
        assertThat(feed.line.get(2).clockMs()).isEqualTo(585_000);

        assertThat(feed.send("Bb5@510", "'fromPly':4")).endsWith("4 Bb5");
        assertThat(feed.line.get(4).clockMs()).isEqualTo(510_000);
    }

    @Test
    void theThinkBeforeAResignationIsChargedToNoMove() {
        String resigned = OPENING + "Nf3@300~ Nc6@580~";

        assertThat(feed.send(resigned, COMPLETE, "'result':'0-1'")).isEqualTo("0-1");
        assertThat(feed.send(resigned, COMPLETE, "'result':'0-1'")).isEmpty();
        assertThat(feed.line.get(2).spentMs()).isEqualTo(8000);
    }

    @ParameterizedTest
    @CsvSource({"595, 580", "595, 570", "590, 570", "590, 585"})
    void aCorrectionThatNoRunningClockExplainsIsTakenWhenTheGameEnds(long white, long black) {
        String corrected = OPENING + "Nf3@" + white + "~ Nc6@" + black + "~";
        feed.send(corrected, COMPLETE);
        feed.send(corrected, COMPLETE, "'result':'0-1'");

        assertThat(feed.line).extracting(PlyRecord::clockMs).endsWith(white * 1000, black * 1000);
        assertThat(feed.send(corrected, COMPLETE, "'result':'0-1'")).isEmpty();
    }

    @Test
    void theLastClocksOfAFinishedGameAreCorrectedAtOnce() {
        feed.send(OPENING + "Nf3@590~ Nc6@580~", COMPLETE, "'result':'0-1'");

        assertThat(feed.send(OPENING + "Nf3@585~ Nc6@575~", COMPLETE, "'result':'0-1'"))
                .isEqualTo("rewind2 Nf3 Nc6 0-1");
        assertThat(feed.line).extracting(PlyRecord::clockMs).endsWith(585_000L, 575_000L);
    }

    @Test
    void givenClocksArePublishedWhenTheySayMoreThanTheMoves() {
        assertThat(feed.send("", "'fromPly':4", clocks(590, 580))).isEmpty();
        assertThat(feed.send("", "'fromPly':4", clocks(530, 580))).isEqualTo("clocks");

        feed.waitMinutes(1);
        assertThat(feed.send("", "'fromPly':4", clocks(530, 700))).isEqualTo("clocks");
        assertThat(feed.running)
                .as("White's clock was not read again")
                .isEqualTo(new RunningClocks(530_000L, 700_000L, BEGIN.plusSeconds(60)));
    }

    @Test
    void aClockThatCountsDownAsExpectedIsNoNewsAndOneThatWasStoppedIs() {
        feed.send("", "'fromPly':4", clocks(530, 580));

        feed.waitMinutes(1);
        assertThat(feed.send("", "'fromPly':4", clocks(471, 580))).isEmpty();
        feed.waitMinutes(1);
        assertThat(feed.send("", "'fromPly':4", clocks(471, 580))).isEmpty();
        assertThat(feed.send("", "'fromPly':4", clocks(460, 580))).isEqualTo("clocks");
    }

    @Test
    void clocksThatStayTheSameOverAMoveAreStale() {
        feed.send("", "'fromPly':4", clocks(530, 580));

        assertThat(feed.send("Bb5@500", "'fromPly':4", clocks(530, 580))).isEqualTo("Bb5");
        assertThat(feed.send("", "'fromPly':5", clocks(530, 580))).isEmpty();
    }

    @Test
    void runningClocksFollowARewindAgain() {
        feed.send("", "'fromPly':4", clocks(530, 580));

        assertThat(feed.send("Nc6@579", "'fromPly':3", clocks(530, 580))).endsWith("3 Nc6 clocks");
    }

    @Test
    void onlyTheLeaderOfAGameInPlayGivesRunningClocksAndOnlyForItsLastPosition() {
        assertThat(feed.send("", "'source':'second','fromPly':4", clocks(530, 580)))
                .isEmpty();
        assertThat(feed.send("e4@500~ e5@597~", clocks(500, 597))).isEmpty();
        assertThat(feed.send("", "'fromPly':4,'result':'1-0'", clocks(530, 580)))
                .isEqualTo("1-0");
    }

    @Test
    void aReadingKeepsItsOwnTimeUnlessThatIsInTheFuture() {
        feed.send("", "'fromPly':4,'runningClocks':{'whiteMs':560000,'at':'2025-01-01T12:00:30Z'}");
        assertThat(feed.running).isEqualTo(new RunningClocks(560_000L, null, BEGIN.plusSeconds(30)));

        feed.send("", "'fromPly':4,'runningClocks':{'whiteMs':500000,'at':'2025-01-01T13:00:00Z'}");
        assertThat(feed.running.at()).isEqualTo(BEGIN.plusSeconds(60));
    }
}
