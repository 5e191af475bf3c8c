package org.kibitz.dashboard.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.archive.ArchiveWriter;
import org.kibitz.dashboard.archive.TestDatabase;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.view.ArchivedView;
import org.kibitz.dashboard.view.PlayerGame;
import org.kibitz.events.GameTags;
import org.kibitz.events.Mode;
import org.kibitz.events.Player;
import org.kibitz.events.Profile;
import org.kibitz.events.Side;
import org.kibitz.events.Start;
import org.kibitz.events.Topic;

class PlanVisibilityTest {
    private Instant now = Script.BEGINNING;

    @AutoClose
    private final TestDatabase database = new TestDatabase(TestDatabase.Engine.SQLITE);

    private final ArchivedView view = new ArchivedView(database.get(), 1_000, Duration.ofDays(30), () -> now);
    private final PlayerReader register = new PlayerReader(database.get());

    @BeforeEach
    void playOneGame() {
        view.markCaughtUp();
        join(Script.started("g").moves(2).finish("1-0"));
    }

    private void join(Script game) {
        game.events().forEach(event -> view.accept(Topic.RECORDS, event, now));
    }

    private void mark(String key) {
        view.change(rules -> rules.set(Mark.parse(key), true));
        view.eraseDeleted();
    }

    private boolean allows(String player, boolean operator) {
        return new PlanVisibility(view.rules(), register, operator, entry -> false)
                .allows(player, view.appearances(player));
    }

    @Test
    void anOrdinaryPlayerHasAPlanByIdOrNameAndAStrangerHasNone() {
        join(Script.started("live").moves(1));
        assertThat(allows("fide:1", false)).isTrue();
        assertThat(allows("WHITE PLAYER", false)).isTrue();
        assertThat(allows("fide:2", false)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hidden/players/fide:1",
                "hidden/players/name:whiteplayer",
                "hidden/games/g",
                "deleted/players/fide:1",
                "deleted/games/g"
            })
    void whatIsHiddenIsForTheOperatorAndWhatIsDeletedForNobody(String key) {
        join(Script.started("other").moves(2).finish("0-1"));
        mark(key);
        assertThat(allows("fide:1", false)).isFalse();
        assertThat(allows("White player", false)).isFalse();
        assertThat(allows("fide:1", true)).isEqualTo(key.startsWith("hidden"));
    }

    @Test
    void aGameThatIsErasedForTheOpponentsSakeIsNoBar() {
        GameTags tags = new GameTags(
                new Player("fide:1", null, null, null),
                new Player("fide:2", null, null, null),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
        view.accept(Topic.RECORDS, new Start("h", 0, 1, Mode.LIVE, now, "club", tags), now);
        mark("deleted/players/fide:2");

        assertThat(view.erased()).containsExactly("h");
        assertThat(allows("fide:1", false)).isTrue();
    }

    @Test
    void aDelayedGameWithholdsThePlanFromItsStartUntilItsEndIsPublic() {
        view.change(rules -> rules.setMinDelay("club", Duration.ofSeconds(60)));
        now = now.plusSeconds(61);
        assertThat(allows("fide:1", false)).isTrue();
        Script game = Script.started("live").moves(1);
        join(game);
        assertThat(allows("fide:1", false)).isFalse();
        join(game.finish("1-0"));
        now = now.plusSeconds(59);
        assertThat(allows("fide:1", false)).isFalse();
        assertThat(allows("fide:1", true)).isTrue();
        now = now.plusSeconds(2);
        assertThat(allows("fide:1", false)).isTrue();
    }

    @Test
    void aProfileStandsInForGamesThatHaveExpired() {
        Profile.Entry old = new Profile.Entry(
                "old", null, now, Side.WHITE, null, null, 1, null, null, null, null, null, null, null);
        Profile.Pool pool =
                new Profile.Pool(Profile.Speed.BLITZ, Profile.Scale.FIDE, 1, null, null, null, List.of(old));
        new ArchiveWriter(database.get(), view.rules())
                .write(List.of(new Profile("fide:9", 1, "Ann", null, 1, List.of(pool))), Map.of());
        assertThat(allows("fide:9", false)).isTrue();
        mark("hidden/games/old");
        assertThat(allows("fide:9", false)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1-0, forfeit, false", "*, aborted, false", "1/2-0, normal, false", "1-0, Time forfeit, true"})
    void onlyAGameThatWasPlayedOutShowsThatAPlayerIsPublic(String result, String termination, boolean allowed) {
        join(Script.started("h").moves(2).finish(result, termination));
        List<PlayerGame> held = view.appearances("fide:1").stream()
                .filter(each -> each.game().gameId().equals("h"))
                .toList();
        assertThat(held).hasSize(1);
        assertThat(new PlanVisibility(view.rules(), register, false, entry -> false).allows("fide:1", held))
                .isEqualTo(allowed);
    }
}
