package org.kibitz.ingest.manage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.kibitz.events.Alert;
import org.kibitz.events.GameTags;
import org.kibitz.events.Json;
import org.kibitz.events.Update;
import org.kibitz.ingest.manage.Instances.Instance;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.SourceStatus;
import org.kibitz.ingest.source.SourceStatus.State;

class SourceCoordinatorTest {
    private static final String TV = "lichess:tv";

    @AutoClose
    private final Instances all = new Instances();

    private static SourceView post(Instance instance, String json) {
        return instance.service().add(json.replace('\'', '"').getBytes(UTF_8)).source();
    }

    private static List<String> followed(Instance instance) {
        return instance.sources().statuses().stream().map(SourceStatus::name).toList();
    }

    private static Update game(String id) {
        return new Update("its own name", id, 0, List.of(), null, false, GameTags.NONE, null, null, null);
    }

    @Test
    void twoInstancesThatStartTogetherFollowEachSourceOnceAndShowTheSame() throws Exception {
        Instance first = all.start("chesscom:both");
        Instance second = all.start("chesscom:Both", "chesscom:own");
        post(second, "{'source':'https://lichess.org/tv'}");
        all.pass(1);
        assertThat(followed(first)).containsExactly("chesscom:both", TV);
        assertThat(followed(second)).containsExactly("chesscom:own");
        all.feed("chesscom:both");
        all.feed("chesscom:own");
        all.feed(TV).emit(game("g"));
        all.pass(1);
        assertThat(second.service().get(TV).status().updates()).isOne();
        assertThat(second.coordinator().list())
                .isEqualTo(first.coordinator().list())
                .hasSize(3);
    }

    @Test
    void theOldestMemberLeftTakesOverAndReleasesNoGame() throws Exception {
        Instance first = all.start();
        Instance second = all.start();
        Instance third = all.start();
        post(first, "{'source':'lichess:tv'}");
        all.pass(2);
        all.feed(TV).emit(game("g"));
        all.stop(first);
        all.pass(1);
        assertThat(followed(second)).containsExactly(TV);
        assertThat(followed(third)).isEmpty();
        all.stop(second);
        assertThat(followed(third)).containsExactly(TV);
        assertThat(all.updates).noneMatch(Update::released);
    }

    @Test
    void aRestartKeepsWhatWasAddedAndOnlyTheSettingsOfWhatWasConfigured() throws Exception {
        Instance before = all.start("chesscom:once");
        post(before, "{'source':'lichess:tv','minDelayMs':900000}");
        post(before, "{'source':'chesscom:Once','timeControl':'180+2'}");
        all.pass(1);
        assertThatThrownBy(() -> before.service().remove("chesscom:once")).hasMessageContaining("command line");
        all.stop(before);
        Instance after = all.start();
        all.pass(1);
        assertThat(followed(after)).containsExactly(TV);
        assertThat(after.service().get(TV).minDelayMs()).isEqualTo(900_000);
        assertThat(after.service().get("chesscom:once").status().state()).isEqualTo(State.STOPPED);
    }

    @Test
    void updatesCarryTheListedNameAndTheOperatorsTimeControlAndARemovalReleasesAllTheirGames() throws Exception {
        Instance first = all.start();
        Instance second = all.start();
        post(first, "{'source':'lichess:tv','minDelayMs':5}");
        all.pass(1);
        all.feed(TV).emit(game("early"));
        assertThat(post(second, "{'source':'lichess:tv','timeControl':'90 min + 30 sec'}")
                        .minDelayMs())
                .isEqualTo(5);
        all.pass(1);
        Feed feed = all.feed(TV);
        assertThat(post(second, "{'source':'lichess:tv','minDelayMs':null}").minDelayMs())
                .isNull();
        all.pass(1);
        feed.emit(game("late"));
        second.service().remove(second.service().get(TV).id());
        all.pass(1);
        Instances.until(() -> all.updates.size() == 4);
        assertThat(all.updates)
                .extracting(each ->
                        each.source() + " " + each.gameId() + " " + each.tags().timeControl() + " " + each.released())
                .containsExactly(
                        "lichess:tv early null false",
                        "lichess:tv late 90 min + 30 sec false",
                        "lichess:tv early null true",
                        "lichess:tv late null true");
        assertThat(followed(first)).isEmpty();
        assertThat(all.stored).isEmpty();
    }

    @Test
    void aLabelIsKeptUntilItIsClearedAndNeitherRestartsNorRenamesTheSource() throws Exception {
        String address = "https://club.example/unlisted/a.pgn";
        Instance only = all.start(address);
        all.pass(1);
        Feed feed = all.feed(address);
        assertThat(only.service().get(address).label()).isEqualTo("web");
        post(only, "{'source':'" + address + "','label':' Main hall '}");
        assertThat(post(only, "{'source':'" + address + "','minDelayMs':5}").label())
                .isEqualTo("Main hall");
        all.pass(1);
        feed.emit(game("g"));
        assertThat(all.updates).extracting(Update::source).containsExactly(address);
        for (String bad : List.of("''", "7", "'a\\nb'", "'" + "x".repeat(101) + "'")) {
            assertThatThrownBy(() -> post(only, "{'source':'" + address + "','label':" + bad + "}"))
                    .hasMessageContaining("label must be");
        }
        assertThat(post(only, "{'source':'" + address + "','label':null}").label())
                .isEqualTo("web");
    }

    @Test
    void aPasswordIsStoredButNotShownAndSurvivesAChangeByName() throws Exception {
        Instance only = all.start();
        SourceView view = post(only, "{'source':'https://ann:secret@club.example/a.pgn?key=secret'}");
        post(only, "{'source':'" + view.status().name() + "','minDelayMs':1}");
        assertThat(new String(Json.write(only.service().list()), UTF_8)).doesNotContain("secret");
        assertThat(all.stored.values())
                .extracting(SourceEntry::source)
                .containsExactly("https://ann:secret@club.example/a.pgn?key=secret");
    }

    @Test
    void onlyALastingFaultIsAnAlertWhichIsRaisedOnceAndWithdrawnEvenAfterARestart() throws Exception {
        Instance first = all.start(TV);
        Instance second = all.start(TV);
        all.pass(100);
        all.feed(TV).retrying("answered 500");
        all.pass(30);
        all.feed(TV).resumed();
        all.pass(1);
        all.feed(TV).retrying("answered 500");
        all.pass(59);
        assertThat(all.alerts).isEmpty();
        all.pass(100);
        assertThat(all.alerts)
                .singleElement()
                .matches(alert -> alert.source().equals(TV) && alert.text().contains("answered 500"));
        all.stop(first);
        all.stop(second);
        all.pass(20);
        all.start(TV);
        all.pass(3);
        all.feed(TV).retrying("answered 500");
        all.pass(100);
        assertThat(all.alerts).hasSize(1);
        all.feed(TV).resumed();
        all.pass(3);
        assertThat(all.alerts).extracting(Alert::withdrawn).containsExactly(false, true);
        assertThat(all.alerts.get(1).id()).isEqualTo(all.alerts.get(0).id());
    }

    @Test
    void aFailedSourceIsAnAlertUntilItIsRemovedAndCanBeTriedAgain() throws Exception {
        Instance only = all.start();
        post(only, "{'source':'chesscom:broken'}");
        all.pass(1);
        Instances.until(() -> only.coordinator().list().get(0).status().state() == State.FAILED);
        all.pass(1);
        Instant failedAt = only.coordinator().list().get(0).status().lastErrorAt();
        post(only, "{'source':'chesscom:broken'}");
        all.pass(1);
        Instances.until(() -> only.coordinator().list().get(0).status().state() == State.FAILED);
        assertThat(only.coordinator().list().get(0).status().lastErrorAt()).isAfter(failedAt);
        only.service().remove("chesscom:broken");
        all.pass(1);
        assertThat(all.alerts).extracting(Alert::withdrawn).containsExactly(false, true);
    }

    @Test
    void thereIsALimitToTheSources() throws Exception {
        Instance only = all.start();
        for (int i = 0; i < SourceService.MAX_SOURCES; i++) {
            all.store("chesscom:" + i, new SourceEntry("chesscom:" + i, "chesscom:" + i, null, null, null, null));
        }
        assertThatThrownBy(() -> post(only, "{'source':'lichess:tv'}")).hasMessageContaining("200 sources");
        assertThat(post(only, "{'source':'chesscom:7','minDelayMs':7}").minDelayMs())
                .isEqualTo(7);
    }

    @Test
    void aSenderOfPushesGetsADelayAndATimeControlUnderItsOwnName() throws Exception {
        Instance only = all.start();
        SourceView view = post(only, "{'source':'push:its own name','minDelayMs':20000,'timeControl':'5400+30'}");

        assertThat(view.status().name()).isEqualTo("its own name");
        assertThat(view.minDelayMs()).isEqualTo(20_000);
        assertThat(only.coordinator().withTimeControl(game("g")).tags().timeControl())
                .isEqualTo("5400+30");

        only.service().remove("its own name");
        assertThat(only.coordinator().withTimeControl(game("g"))).isEqualTo(game("g"));
    }
}
