package org.kibitz.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.feature.Feed.COMPLETE;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultMergerTest {
    private final Feed feed = new Feed();

    @ParameterizedTest
    @CsvSource({
        "0-0,,0-0,forfeit",
        "1/2-0,Normal,1/2-0,forfeit",
        "0-1/2,rules infraction,0-1/2,rules infraction",
        "+:-,,1-0,forfeit",
        "1-0,Forfeit,1-0,forfeit",
        "*,aborted,*,aborted",
        "*,Unplayed,*,unplayed"
    })
    void aGameThatIsNotPlayedOutEndsAndSaysWhyAlsoAsACorrection(
            String given, String text, String result, String termination) {
        String ending = "'result':'" + given + (text == null ? "'" : "','termination':'" + text + "'");
        Feed corrected = new Feed();
        corrected.send("e4 e5", COMPLETE, "'result':'1-0','termination':'Normal'");

        assertThat(feed.send("e4 e5", COMPLETE, ending)).isEqualTo("start e4 e5 " + result);
        assertThat(corrected.send("e4 e5", COMPLETE, ending)).isEqualTo(result);
        for (Feed each : new Feed[] {feed, corrected}) {
            assertThat(each.finish.termination()).isEqualTo(termination);
            assertThat(each.send("e4 e5", COMPLETE, ending)).isEmpty();
            assertThat(each.reports).isEmpty();
        }
    }

    @Test
    void aPlainResultInAWholeGameWithdrawsAForfeit() {
        feed.send("e4 e5", COMPLETE, "'result':'+:-'");
        assertThat(feed.send("", "'fromPly':2,'result':'1-0'")).isEmpty();
        assertThat(feed.send("e4 e5", COMPLETE, "'source':'second','result':'1-0'"))
                .isEmpty();

        assertThat(feed.send("e4 e5", COMPLETE, "'result':'1-0'")).isEqualTo("1-0");
        assertThat(feed.finish.playedOut()).isTrue();
    }

    @Test
    void aGameThatWasCalledUnplayedCanStillBePlayed() {
        assertThat(feed.send("", COMPLETE, "'termination':'unplayed'")).isEqualTo("start *");
        assertThat(feed.send("e4", COMPLETE, "'result':'*'")).isEqualTo("rewind0 e4");
    }

    @Test
    void aKingInTheCentreSignalsNoForfeit() {
        assertThat(feed.send("e4 e5 Ke2 Ke7 Kd3 Kd6 Ke3 Kc5 Kf3 Kd4", "'result':'0-0'"))
                .endsWith("Kd4 0-0");
    }
}
