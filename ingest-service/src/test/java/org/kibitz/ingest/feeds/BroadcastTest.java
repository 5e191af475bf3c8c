package org.kibitz.ingest.feeds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.kibitz.ingest.feeds.StubServer.cut;
import static org.kibitz.ingest.feeds.StubServer.open;
import static org.kibitz.ingest.feeds.StubServer.stall;
import static org.kibitz.ingest.feeds.StubServer.status;
import static org.kibitz.ingest.feeds.StubServer.whole;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.kibitz.events.GameTags;

/** How a Lichess broadcast's stream and exports are put together. */
@Timeout(120)
class BroadcastTest {
    private static final String ROUND = "https://lichess.org/broadcast/open/round-2/round002";
    private static final String ROUND_STREAM = "/api/stream/broadcast/round/round002.pgn";
    private static final String ROUND_EXPORT = "/api/broadcast/round/round002.pgn";
    private static final String TOUR = "https://lichess.org/broadcast/open/tour0001";
    private static final String TOUR_STREAM = "/api/stream/broadcast/tour/tour0001.pgn";
    private static final String TOUR_EXPORT = "/api/broadcast/tour0001.pgn";
    private static final Duration PERIOD = Duration.ofMinutes(3);

    @AutoClose
    private final SourceHarness rig = new SourceHarness();

    BroadcastTest() throws IOException {}

    private static String game(int round, int board, String moves, String result) {
        return """
                [Event "Open"]
                [White "White %1$d%2$d"]
                [Black "Black %1$d%2$d"]
                [Result "%4$s"]
                [BroadcastName "Open"]
                [BroadcastURL "https://lichess.org/broadcast/open/round-%1$d/round00%1$d"]
                [GameURL "https://lichess.org/broadcast/open/round-%1$d/round00%1$d/game00%1$d%2$d"]

                %3$s %4$s


                """.formatted(round, board, moves, result);
    }

    private void awaitPlies(int round, int board, int plies) throws Exception {
        rig.await(() -> rig.updates.stream()
                .anyMatch(update -> update.gameId().equals("lichess-game00" + round + board)
                        && update.moves().size() == plies));
    }

    @Test
    void aGroupsAddressGivesItsRoundsInPlayAndThenItsTournamentsEarlierOnes() throws Exception {
        rig.site.on("/api/stream/broadcast/group/group001.pgn", stall(game(2, 1, "1. e4", "*")));
        rig.site.on(
                "/api/broadcast/-/-/round002",
                whole("{\"group\":{\"tours\":[{\"id\":\"tour0001\"},{\"id\":\"../other\"},{\"id\":\"tour0002\"}]}}"));
        rig.site.on(TOUR_EXPORT, whole(game(1, 1, "1. d4", "1-0") + game(2, 1, "1. e4", "*")));
        rig.site.on("/api/broadcast/tour0002.pgn", whole(game(3, 1, "1. c4", "0-1")));
        rig.until("https://lichess.org/broadcast/festival/group001", () -> rig.seen.results.size() == 2);
        assertThat(rig.seen.lines).containsOnlyKeys("lichess-game0011", "lichess-game0021", "lichess-game0031");
        assertThat(rig.errors).isEmpty();
        assertThat(rig.site.requests).noneMatch(each -> each.target().contains("other"));
    }

    @Test
    void aGameFollowedAloneHasItsBoardInTheRound() {
        rig.site.on(
                ROUND_STREAM, stall(game(2, 1, "1. e4", "*") + game(2, 2, "1. d4", "*") + game(2, 3, "1. c4", "*")));
        rig.until(ROUND + "/game0023", () -> rig.seen.moves == 1);
        assertThat(rig.seen.tags).containsOnlyKeys("lichess-game0023");
        assertThat(rig.seen.tags.get("lichess-game0023"))
                .extracting(GameTags::event, GameTags::round, GameTags::board)
                .containsExactly("Open", "2", "3");
    }

    @Test
    void anIdThatIsNeitherATournamentsNorAGroupsEndsTheSource() {
        assertThatThrownBy(() -> rig.toItsEnd(TOUR)).hasMessageContaining("no such broadcast");
    }

    @Test
    void liveMovesDoNotWaitForTheExportWhichThenTakesNothingBack() throws Exception {
        CountDownLatch throttle = new CountDownLatch(1);
        rig.site.gate = path -> {
            if (path.equals(TOUR_EXPORT)) {
                throttle.await();
            }
        };
        rig.site.on(TOUR_STREAM, open(game(2, 1, "1. e4", "*")));
        rig.site.on(TOUR_EXPORT, whole(game(2, 1, "1. e4", "*") + game(1, 1, "1. d4 d5", "1-0")));
        rig.start(TOUR);
        rig.await(() -> rig.site.timesAsked(TOUR_EXPORT) == 1);
        rig.site.send(TOUR_STREAM, game(2, 1, "1. e4 e5 2. Nf3", "*"));
        awaitPlies(2, 1, 3);
        throttle.countDown();
        awaitPlies(1, 1, 2);
        rig.seen.assertSawOnce(ConsumerView.of(game(2, 1, "1. e4 e5 2. Nf3", "*") + game(1, 1, "1. d4 d5", "1-0")));
    }

    @Test
    void aTournamentCatchesUpWithARoundThatEndedWhileItWasCutOff() throws Exception {
        String ended = game(1, 1, "1. d4 d5 2. c4", "1-0");
        rig.site.on(TOUR_STREAM, whole(game(1, 1, "1. d4", "*")), cut(" "), stall(game(2, 1, "1. e4", "0-1")));
        rig.site.on(TOUR_EXPORT, whole(game(1, 1, "", "*")));
        rig.site.gate = path -> {
            if (rig.site.timesAsked(TOUR_STREAM) == 3) {
                rig.site.on(TOUR_EXPORT, whole(ended));
            }
        };
        rig.until(TOUR, () -> rig.seen.results.size() == 2);
        rig.seen.assertSawOnce(ConsumerView.of(ended + game(2, 1, "1. e4", "0-1")));
    }

    @Test
    void aResultEnteredByHandAndADroppedMoveComeWithTheNextReadingOfTheRound() throws Exception {
        String now = game(2, 1, "1. e4", "1/2-1/2") + game(2, 2, "1. d4 d5 2. c4", "*");
        rig.site.on(TOUR_STREAM, open(game(2, 1, "1. e4", "*") + game(2, 2, "1. d4", "*")));
        rig.site.on(TOUR_EXPORT, whole(""));
        rig.site.on(ROUND_EXPORT, status(500), whole(now));
        rig.start(TOUR);
        awaitPlies(2, 2, 1);
        assertThat(rig.site.timesAsked(ROUND_EXPORT)).isZero();
        rig.pass(PERIOD);
        rig.await(() -> rig.warnings.size() == 1);
        rig.pass(PERIOD);
        awaitPlies(2, 2, 3);
        // The stream turns out to have been slow, which is no takeback.
        rig.site.send(TOUR_STREAM, game(2, 2, "1. d4 d5", "*") + game(2, 3, "1. c4", "*"));
        awaitPlies(2, 3, 1);
        rig.seen.assertSawOnce(ConsumerView.of(now + game(2, 3, "1. c4", "*")));
        assertThat(rig.updates)
                .allMatch(update -> update.gameId()
                        .endsWith(update.tags().round() + update.tags().board()));
        assertThat(rig.site.timesAsked(ROUND_EXPORT)).isEqualTo(2);
        assertThat(rig.errors).isEmpty();
    }

    @Test
    void aCorrectedResultCountsAtOnceAndASilentTakebackOnceTwoReadingsAgree() throws Exception {
        String corrected = game(2, 1, "1. e4", "*") + game(2, 2, "1. d4", "0-1");
        rig.site.on(ROUND_STREAM, open(game(2, 1, "1. e4 e5", "*") + game(2, 2, "1. d4", "1-0")));
        rig.site.on(ROUND_EXPORT, whole(corrected));
        rig.start(ROUND);
        awaitPlies(2, 2, 1);
        rig.pass(PERIOD);
        rig.await(() -> rig.updates.size() == 3);
        assertThat(rig.seen.results).containsExactly(Map.entry("lichess-game0022", "0-1"));
        assertThat(rig.seen.sans("lichess-game0021")).containsExactly("e4", "e5");
        rig.pass(PERIOD);
        awaitPlies(2, 1, 1);
        assertThat(rig.seen.sans("lichess-game0021")).containsExactly("e4");
    }
}
