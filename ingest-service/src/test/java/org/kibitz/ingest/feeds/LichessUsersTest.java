package org.kibitz.ingest.feeds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.kibitz.ingest.feeds.StubServer.cut;
import static org.kibitz.ingest.feeds.StubServer.open;
import static org.kibitz.ingest.feeds.StubServer.stall;
import static org.kibitz.ingest.feeds.StubServer.status;
import static org.kibitz.ingest.feeds.StubServer.whole;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.kibitz.events.Update;

/** The sources that name Lichess users. */
@Timeout(120)
class LichessUsersTest {
    private static final String STATUS = "/api/users/status";
    private static final String BETWEEN = "/api/stream/games-by-users";

    @AutoClose
    private final SourceHarness rig = new SourceHarness();

    LichessUsersTest() throws IOException {}

    private static String started(String id, String speed) {
        return "{\"id\":\"" + id + "\",\"speed\":\"" + speed + "\",\"status\":20,\"statusName\":\"started\"}\n";
    }

    /** The game is in play when it is first asked for, and over after its stream. */
    private void serve(LichessGame game) {
        rig.site.on("/game/export/" + game.id(), whole(game.begun()), whole(game.export()));
        rig.site.on("/api/stream/game/" + game.id(), whole(game.wholeStream()));
    }

    @Test
    void aUsersTvGivesTheirLastGameAndThenEachThatTheyStart() throws Exception {
        LichessGame last = LichessGame.made("last0001", "e4 e5");
        LichessGame next = LichessGame.made("next0002", "d4 d5 c4");
        LichessGame third = LichessGame.made("next0003", "c4 c5");
        rig.site.on("/api/user/ann/current-game", whole(last.export()));
        rig.site.on("/game/export/last0001", whole(last.export()));
        rig.site.on(
                STATUS,
                whole("[{\"id\":\"ann\"}]"),
                whole("[{\"id\":\"ann\",\"playingId\":\"next0002\"}]"),
                status(500),
                whole("[{\"id\":\"ann\",\"playingId\":\"next0002\"}]"),
                whole("[{\"id\":\"ann\",\"playingId\":\"next0003\"}]"));
        serve(next);
        serve(third);
        rig.until("https://lichess.org/@/Ann/tv", () -> rig.seen.results.size() == 3);
        rig.seen.assertSawOnce(LichessTest.exported(last, next, third));
        assertThat(rig.site.timesAsked("/api/stream/game/next0002")).isOne();
        List<StubServer.Request> polls = rig.site.requests.stream()
                .filter(each -> each.target().startsWith(STATUS))
                .toList();
        assertThat(polls.get(0).target()).contains("ids=ann", "withGameIds=true");
        assertThat(polls.get(1).at() - polls.get(0).at()).isGreaterThanOrEqualTo(5_000);
    }

    @Test
    void aGameInPlayIsReadOnWhileTheListsStreamFails() {
        LichessGame game = LichessGame.made("game0001", "e4 e5");
        serve(game);
        rig.site.on("/api/stream/game/game0001", open(game.stream(0)));
        rig.site.on(BETWEEN, whole(started("game0001", "blitz")), status(500));
        rig.site.gate = path -> {
            if (path.equals(BETWEEN) && rig.site.timesAsked(BETWEEN) == 2) {
                rig.site.send("/api/stream/game/game0001", game.frames().get(1) + "\n");
            }
        };
        rig.until("lichess:users/ann,bob", () -> rig.seen.moves == 1);
        assertThat(rig.seen.sans("lichess-game0001")).containsExactly("e4");
    }

    @Test
    void anUnknownUserEndsTheSourceButOneWhoHasNeverPlayedIsWaitedFor() {
        rig.site.on(STATUS, whole("[]"));
        assertThatThrownBy(() -> rig.toItsEnd("lichess.org/@/nobody/tv")).hasMessageContaining("no such user");
        rig.site.on(STATUS, whole("[{\"id\":\"new\"}]"));
        rig.until("lichess.org/@/new/tv", () -> rig.site.timesAsked(STATUS) == 4);
        assertThat(rig.errors).isEmpty();
    }

    @Test
    void aListOfUsersGivesTheirGamesThroughACutAndLeavesCorrespondenceAlone() throws Exception {
        LichessGame first = LichessGame.made("game0001", "e4 e5");
        LichessGame second = LichessGame.made("game0002", "d4 d5 c4");
        serve(first);
        serve(second);
        String both =
                started("game0001", "blitz") + started("slow0001", "correspondence") + started("game0002", "blitz");
        rig.site.on(BETWEEN, cut(started("game0001", "blitz")), stall(both));
        rig.until("lichess:users/Cy,ann,bob", () -> rig.seen.results.size() == 2);
        rig.seen.assertSawOnce(LichessTest.exported(first, second));
        StubServer.Request asked = rig.site.requests.get(0);
        assertThat(asked.target()).isEqualTo(BETWEEN + "?withCurrentGames=true");
        assertThat(asked.body()).isEqualTo("ann,bob,cy");
        assertThat(rig.site.requests).noneMatch(each -> each.target().contains("slow0001"));
    }

    @Test
    void aNinthGameOfAListIsPolledToItsEnd() throws Exception {
        List<LichessGame> games = IntStream.rangeClosed(1, 9)
                .mapToObj(number -> LichessGame.made("game000" + number, "e4 e5"))
                .toList();
        StringBuilder events = new StringBuilder();
        for (LichessGame game : games) {
            serve(game);
            rig.site.on("/api/stream/game/" + game.id(), stall(game.stream(1)));
            events.append(started(game.id(), "rapid"));
        }
        rig.site.on(BETWEEN, stall(events.toString()));
        rig.tickMs = 500;
        rig.until("lichess:users/ann+bob", () -> rig.seen.results.size() == 1);
        assertThat(rig.seen.sans("lichess-game0009")).containsExactly("e4", "e5");
        assertThat(rig.site.timesAsked("/api/stream/game/game0009")).isZero();
        assertThat(rig.warnings).singleElement().asString().contains("8 game streams");
    }

    @Test
    void anExportStartsFromItsDate() throws Exception {
        rig.site.on(
                "/api/games/user/ann",
                whole(LichessGame.made("game0001", "e4 e5").export()));
        rig.toItsEnd("https://lichess.org/@/ann?since=2026-01-31");
        assertThat(rig.site.requests)
                .isNotEmpty()
                .allMatch(each -> each.target().endsWith("&since=1769817600000"));
        assertThat(rig.seen.results).hasSize(1);
    }

    @Test
    void gamesThatWereNotPlayedAreOverAndSayWhyAndAnArenaIsTheEvent() throws Exception {
        ObjectNode aborted = LichessGame.made("game0001", "e4").export().put("status", "aborted");
        aborted.remove("winner");
        ObjectNode noShow = LichessGame.made("game0002", "e4").export().put("status", "noStart");
        noShow.putObject("arenaTour").put("id", "arena001").put("name", "Spring Arena");
        rig.site.on("/api/games/user/ann", whole(aborted + "\n" + noShow));
        rig.toItsEnd("https://lichess.org/@/ann");
        assertThat(rig.updates)
                .extracting(
                        Update::result,
                        Update::termination,
                        update -> update.tags().event())
                .containsExactly(tuple("*", "aborted", null), tuple("1-0", "forfeit", "Spring Arena"));
        assertThat(rig.seen.results.values()).containsExactly("*", "1-0");
    }
}
