package org.kibitz.ingest.feeds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.ingest.feeds.StubServer.whole;

import java.io.IOException;
import java.time.Instant;
import java.util.Collections;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.events.RunningClocks;
import org.kibitz.events.Update;

/** LiveChess Cloud's boards, results and clocks. */
@Timeout(120)
class CloudTest {
    private static final String ID = "0123abcd-0000-4000-8000-0123456789ab";
    private static final String SOURCE = "https://view.livechesscloud.com/#" + ID;
    private static final String PLAYERS = "'white':{'lname':'Ash','federation':'NOR'},'black':{'lname':'Birch'}";

    @AutoClose
    private final SourceHarness rig = new SourceHarness();

    CloudTest() throws IOException {}

    private void serve(String file, String json) {
        rig.site.on("/get/" + ID + "/" + file, whole(json.replace('\'', '"')));
    }

    private void round(int boards, String pairing, String game) {
        serve("tournament.json", "{'name':'Open','rounds':[{'count':" + boards + ",'live':1}]}");
        serve("round-1/index.json", "{'pairings':[" + String.join(",", Collections.nCopies(boards, pairing)) + "]}");
        for (int board = 1; board <= boards; board++) {
            serve("round-1/game-" + board + ".json", game);
        }
    }

    @Test
    void sixBoardsAreAskedForAtOnceAndNoMore() {
        round(40, "{" + PLAYERS + "}", "{'live':true,'moves':['e4']}");
        CountDownLatch together = new CountDownLatch(6);
        AtomicInteger underWay = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        rig.site.gate = path -> {
            if (path.contains("game-")) {
                most.accumulateAndGet(underWay.incrementAndGet(), Math::max);
                together.countDown();
                together.await();
                Thread.sleep(20);
                underWay.decrementAndGet();
            }
        };
        rig.until(SOURCE, () -> rig.seen.moves == 40);
        assertThat(most).hasValue(6);
        assertThat(rig.seen.tags.get("livechess-" + ID + "-1-37").board()).isEqualTo("37");
    }

    @ParameterizedTest
    @CsvSource({
        "WHITEFORFAIT, WHITEFORFAIT, 1-0, forfeit",
        "*, BLACKFORFAIT, 0-1, forfeit",
        "1-0, WHITEFORFAIT, 1-0, forfeit",
        "+/-, '', 1-0, forfeit",
        "DOUBLEFORFAIT, '', 0-0, forfeit",
        "0-0, NOTPLAYED, 0-0, forfeit",
        "1/2-1/2, NOTPLAYED, 1/2-1/2, unplayed",
        "*, NOTPLAYED, *, unplayed",
        "0-1, WHITEWIN, 0-1,"
    })
    void aGameThatWasNotPlayedIsOverAndSaysWhy(String entered, String board, String result, String termination) {
        round(1, "{" + PLAYERS + ",'result':'" + entered + "'}", "{'moves':[],'result':'" + board + "'}");
        rig.throughSteps(SOURCE);
        assertThat(rig.updates).extracting(Update::termination).containsExactly(termination);
        assertThat(rig.seen.results.values()).containsExactly(result);
    }

    @Test
    void aResultWithNoOpponentIsABye() {
        round(1, "{'white':{'lname':'Ash'},'black':null,'result':'1-0'}", "{}");
        rig.throughSteps(SOURCE);
        assertThat(rig.updates).extracting(Update::termination).containsExactly("bye");
    }

    @Test
    void anUnknownResultIsReportedOnce() {
        round(1, "{" + PLAYERS + "}", "{'moves':[],'result':'ADJOURNED'}");
        rig.throughSteps(SOURCE);
        assertThat(rig.seen.results).isEmpty();
        assertThat(rig.warnings).singleElement().asString().contains("board 1", "ADJOURNED");
    }

    @Test
    void theClockIsTheRunningOneAndLeavesTheMovesAlone() {
        String game = "{'live':true,'moves':['e4 5420+10'],'clock':{'white':5420,'black':%d,'time':%d}}";
        round(1, "{" + PLAYERS + "}", game.formatted(5400, 1_800_000_000_000L));
        rig.after(1, () -> serve("round-1/game-1.json", game.formatted(5340, 1_800_000_060_000L)));
        rig.throughSteps(SOURCE);
        assertThat(rig.updates).hasSize(2);
        assertThat(rig.updates.get(1).runningClocks())
                .isEqualTo(new RunningClocks(5_420_000L, 5_340_000L, Instant.ofEpochMilli(1_800_000_060_000L)));
        assertThat(rig.seen.lines.get("livechess-" + ID + "-1-1")).containsExactly("e4 5420000 10000");
        assertThat(rig.seen.rewinds).isZero();
    }
}
