package org.kibitz.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.feature.Feed.COMPLETE;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TwoSourcesTest {
    private static final String SECOND = "'source':'second'," + COMPLETE;
    private final Feed feed = new Feed();

    @BeforeEach
    void theFirstSourceOpensTheGame() {
        feed.send("e4@59 e5@58", COMPLETE, "'event':'Open'");
    }

    @Test
    void theSecondAddsButCannotCorrect() {
        assertThat(feed.send("e4", SECOND)).isEmpty();
        assertThat(feed.send("e4 c5 Nf3", SECOND)).isEmpty();
        assertThat(feed.send("e4@50 e5 Nf3", SECOND, "'event':'Other','round':'1'"))
                .isEqualTo("header Nf3");
        assertThat(feed.tags.event()).isEqualTo("Open");
        assertThat(feed.reports).containsExactly("game g: second has c5 at ply 2 where first, which leads, has e5");
    }

    @Test
    void aFirstSourceThatLagsTakesNothingBack() {
        feed.send("e4 e5 Nf3 Nc6", SECOND, "'result':'1-0'");
        assertThat(feed.send("e4 e5", COMPLETE)).isEmpty();
        assertThat(feed.send("e4 e5 Nf3", COMPLETE)).isEmpty();
        assertThat(feed.send("e4 e5 Nf3 d6", COMPLETE)).isEqualTo("rewind3 d6");
    }

    @Test
    void theSecondLeadsOnceTheFirstHasStalledBehindIt() {
        feed.send("e4 c5 Nf3", SECOND);
        feed.waitMinutes(2);
        assertThat(feed.send("e4 e5", COMPLETE)).isEmpty();
        assertThat(feed.send("e4 c5 Nf3", SECOND)).isEqualTo("rewind1 c5 Nf3");
        assertThat(feed.send("e4 e5", COMPLETE)).isEmpty();
    }

    @Test
    void theSecondLeadsAtOnceWhenTheFirstIsRemoved() {
        assertThat(feed.send("", "'source':'third','released':true")).isEmpty();
        assertThat(feed.send("e4 c5", SECOND)).isEmpty();
        assertThat(feed.send("", "'released':true")).isEmpty();
        assertThat(feed.send("e4 c5", SECOND)).isEqualTo("rewind1 c5");
        assertThat(feed.send("e4 e5", COMPLETE)).isEmpty();
    }

    @Test
    void aSourceThatIsAddedAgainKeepsTheLeadAndCountsItsVersionsAnew() {
        feed.send("e4 e5", "'version':9");
        feed.send("", "'released':true");
        assertThat(feed.send("e4 e5 Nf3", "'version':1")).isEqualTo("Nf3");
        assertThat(feed.send("e4 c5", SECOND)).isEmpty();
    }

    @Test
    void releasingAnUnknownGameStartsNone() {
        assertThat(feed.send("", "'gameId':'other','released':true")).isEmpty();
        assertThat(feed.stored).doesNotContainKey("other");
    }

    @Test
    void aLongThinkIsNoStall() {
        feed.waitMinutes(40);
        assertThat(feed.send("e4@50 e5 Nf3", SECOND)).isEqualTo("Nf3");
        feed.send("e4 e5 Nf3", COMPLETE);
        feed.waitMinutes(5);
        assertThat(feed.send("e4@50 e5 Nf3", SECOND)).isEmpty();
    }

    @Test
    void aSourceThatHasLongBeenSilentCanBeCorrected() {
        feed.waitMinutes(10);
        assertThat(feed.send("e4 c5", SECOND)).isEqualTo("rewind1 c5");
    }
}
