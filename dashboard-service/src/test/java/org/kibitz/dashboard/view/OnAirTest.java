package org.kibitz.dashboard.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.events.Mode;
import org.kibitz.events.Topic;

class OnAirTest {
    private final Rig rig = Rig.live();

    @AfterEach
    void close() throws Exception {
        rig.close();
    }

    private static List<JsonNode> sent(Subscription subscription, String kind) {
        return Views.read(subscription).stream()
                .map(Views.Sent::data)
                .filter(data -> data.get("kind").asText().equals(kind))
                .toList();
    }

    private JsonNode shown() {
        return sent(rig.open("game=g"), "game").get(0);
    }

    private String choice(String follow) {
        return sent(rig.open("follow=" + follow), "choice").get(0).get("gameId").textValue();
    }

    @Test
    void aChangedTagShowsNoEarlierPositionAndLeavesTheClocksRunning() {
        Script game = rig.join(Script.started("g").moves(3).runningClocks(100_000, 90_000));
        Subscription stream = rig.open("game=g");
        JsonNode before = sent(stream, "game").get(0);
        rig.join(game.correct(0, true, 4).header("Rated").moves(3));
        List<JsonNode> games = sent(stream, "game");
        assertThat(games).hasSize(5).allSatisfy(each -> {
            for (String field : List.of("plies", "turnStartedAt", "runningClocks", "corrections")) {
                assertThat(each.get(field)).as(field).isEqualTo(before.get(field));
            }
        });
        assertThat(games.get(4).get("event").asText()).isEqualTo("Rated");
        rig.restart();
        assertThat(shown().get("turnStartedAt")).isEqualTo(before.get("turnStartedAt"));
    }

    @Test
    void aTakebackGoesOnWithTheEarlierTurnAndTheNextMoveBeginsANewOne() {
        Script game = rig.join(Script.started("g").moves(2));
        JsonNode turn = shown().get("turnStartedAt");
        rig.join(game.moves(1).correct(2, false, 0));
        assertThat(shown().get("turnStartedAt")).isEqualTo(turn);
        assertThat(shown().get("corrections").asInt()).isEqualTo(1);
        rig.join(game.moves(1));
        assertThat(shown().get("turnStartedAt").asText())
                .isEqualTo(game.newest().receivedAt().toString());
    }

    @Test
    void aBoardWaitsForItsNextRoundThoughAllCameAtOnce() {
        for (String round : List.of("10", "9", "14")) {
            rig.join(Script.started("r" + round, "club", Script.tags("Open").withPlace("Open", round, "1")));
        }
        assertThat(choice("board:1")).isEqualTo("r9");
    }

    @Test
    void aResultFreesTheBoardThoughItsAnalysisIsLate() {
        Script game = rig.join(Script.started("g").moves(1));
        rig.join(Script.started("next", "club", Script.tags("Open").withPlace("Open", "2", "2")));
        Views.feed(rig.view, Topic.MOVES, game.moves(1).finish("1-0").events());
        rig.pass(2);
        assertThat(choice("board:2")).isEqualTo("next");
    }

    @Test
    void anUploadedGameDoesNotTakeALiveGamesPlaceWhileItIsAnalysed() {
        rig.join(Script.started("live").moves(1));
        Script uploaded = new Script("uploaded", Mode.BACKFILL).start();
        rig.join(
                uploaded.header(Script.tags("Open").withPlace("Open", "2", "2")).moves(3));
        assertThat(choice("board:2")).isEqualTo("live");
        rig.join(uploaded.finish("1-0").rewind(3).moves(1));
        assertThat(choice("board:2")).isEqualTo("uploaded");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Fedorchuk", "sergey fedorchuk", "Fédorchuk, Sergey A"})
    void aPlayerIsFollowedByWordsOfTheName(String name) {
        rig.join(Script.started("g", "club", Views.white("fide:1", "Fedorchuk, Sergey A."))
                .moves(1));
        assertThat(choice("player:" + name)).isEqualTo("g");
        assertThat(choice("player:Fedor")).isNull();
    }

    @Test
    void aWholeNameGoesBeforeAPartOfAnother() {
        rig.join(Script.started("whole", "club", Views.white(null, "Li")));
        rig.join(Script.started("part", "club", Views.white(null, "Li, Chao")).moves(1));
        assertThat(choice("player:li")).isEqualTo("whole");
    }

    @Test
    void theOperatorCanAskForWhatThePublicSees() {
        rig.join(Script.started("g"));
        rig.view.change(rules -> rules.set(Mark.parse("hidden/games/g"), true));
        assertThat(sent(rig.open("operator"), "game")).hasSize(1);
        assertThat(sent(rig.open("operator&public=true"), "game")).isEmpty();
    }
}
