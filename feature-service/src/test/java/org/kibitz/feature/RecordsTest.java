package org.kibitz.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.feature.Feed.COMPLETE;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Position;
import org.kibitz.events.Clocks;
import org.kibitz.events.Features;
import org.kibitz.events.Json;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Repetition;
import org.kibitz.events.Side;
import org.kibitz.stage.PositionFeatures;

class RecordsTest {
    private static final String SHUFFLE = "Nf3 Nf6 Ng1 Ng8 ";
    private final Feed feed = new Feed();

    @Test
    void featuresAreThoseOfThePapersTable() {
        feed.send("e4 e6 d4 c6 c4");
        assertThat(feed.line)
                .extracting(record -> record.features().legalMoves())
                .containsExactly(20, 30, 30, 38, 31);
        assertThat(feed.line.get(4).features())
                .usingRecursiveComparison()
                .ignoringFields("white", "black")
                .isEqualTo(new Features(31, 78, 0, 67.5, Features.Phase.OPENING, null, null));
        Features.Army unmoved = new Features.Army(0, 20, 1, 20, 16, 0, 0, 0, 0, 0, 0);
        assertThat(PositionFeatures.of(Position.initial()))
                .isEqualTo(new Features(20, 78, 0, 67.5, Features.Phase.OPENING, unmoved, unmoved));
    }

    @Test
    void aMoveCarriesEachSidesNetworksAndPawns() {
        feed.send("Nf3", "'fen':'6k1/5p2/8/4p3/3P2b1/8/3N2P1/4R1K1 w - - 0 1'");
        Features features = feed.line.get(0).features();
        // NetworksTest works this position out.
        assertThat(features.white()).isEqualTo(new Features.Army(3, 6, 1, 21, 17, 2, 0, 2, 0, 0, 6));
        assertThat(features.black()).isEqualTo(new Features.Army(2, 1, 3, 15, 14, 0, 0, 0, 0, 0, 6));
    }

    @Test
    void thePhaseNeverGoesBack() {
        feed.send("b8=Q", "'fen':'4k3/1P6/nnn5/8/8/8/NNN5/4K3 w - - 0 1'");
        assertThat(feed.line.get(0).features().phase()).isEqualTo(Features.Phase.ENDGAME);
    }

    @Test
    void aMoveCarriesItsTimeAndBothClocks() {
        feed.send("e4@180 e5@180 Nf3@177", "'timeControl':'180+2','platform':'lichess'");
        assertThat(feed.line).extracting(PlyRecord::spentMs).containsExactly(null, null, 5000L);
        assertThat(feed.line.get(2).clocks()).isEqualTo(new Clocks(177_000L, 180_000L, 180_000L, 2000L, null, false));
    }

    @Test
    void aMoveCarriesTheStretchInWhichAPositionHasComeAgain() {
        feed.send("e4 e5 Nf3 Nf6 Ng1", COMPLETE);
        feed.send("e4 e5 Nf3 Nf6 Ng1 Ng8 d4 d5", COMPLETE);
        String repeated = feed.line.get(1).fen();
        assertThat(feed.line.subList(0, 5)).extracting(PlyRecord::repetition).containsOnlyNulls();
        assertThat(feed.line.subList(5, 8))
                .extracting(PlyRecord::repetition)
                .containsExactly(
                        new Repetition(repeated, List.of("g1f3", "g8f6", "f3g1", "f6g8")),
                        new Repetition(repeated, List.of("g1f3", "g8f6", "f3g1", "f6g8", "d2d4")),
                        null);
    }

    @Test
    void aGameWhoseStoredStateHasNoRecentPositionsStillKnowsItsRepetitions() {
        feed.send("e4 e5 " + SHUFFLE + "Nf3 Nf6 Ng1", COMPLETE);
        ObjectNode game = Json.read(feed.stored.get("g"), ObjectNode.class);
        assertThat(((ObjectNode) game.get("tip")).remove("recent")).isNotNull();
        feed.stored.put("g", Json.write(game));
        feed.send("Ng8", "'fromPly':9");
        assertThat(feed.line.get(9).repetition())
                .isEqualTo(new Repetition(
                        feed.line.get(1).fen(),
                        List.of("g1f3", "g8f6", "f3g1", "f6g8", "g1f3", "g8f6", "f3g1", "f6g8")));
    }

    @Test
    void theMovesBeforeTheNewestOfAGameJoinedLateAreHistory() {
        feed.send("e4 e5 Nf3 Nc6 Bb5", COMPLETE);
        feed.send("e4 e5 Nf3 Nc6 Bb5 a6 Ba4", COMPLETE);
        assertThat(feed.line)
                .extracting(PlyRecord::history)
                .containsExactly(true, true, true, true, false, false, false);
    }

    @Test
    void aGameWithNoClocksHasNone() {
        feed.send("e4");
        assertThat(feed.line.get(0).clocks()).isNull();
    }

    @Test
    void theModeIsFixedByTheFirstUpdate() {
        assertThat(feed.send("", COMPLETE)).isEqualTo("start");
        feed.send("e4", "'result':'1-0'");
        Feed archive = new Feed();
        archive.send("e4", "'result':'½-½'");
        archive.send("e4 e5", COMPLETE);
        assertThat(feed.line).extracting(PlyRecord::mode).containsOnly(Mode.LIVE);
        assertThat(archive.line).extracting(PlyRecord::mode).containsExactly(Mode.BACKFILL, Mode.BACKFILL);
    }

    @Test
    void aSetUpGameCountsPliesFromOne() {
        feed.send("Kd7 e4", "'fen':'4k3/8/8/8/8/8/4P3/4K3 b - - 0 0'");
        assertThat(feed.line).extracting(PlyRecord::color).containsExactly(Side.BLACK, Side.WHITE);
    }

    @Test
    void chess960CastlesInALaterUpdate() {
        feed.send("e4 e5 Nf3 Nf6 Be2 Be7", "'variant':'Fischerandom'");
        assertThat(feed.send("0-0", "'fromPly':6")).isEqualTo("O-O");
        assertThat(feed.line.get(6).uci()).isEqualTo("e1h1");
        assertThat(feed.tags.variant()).isEqualTo("chess960");
    }

    @Test
    void whatCannotBePlayedAtAllIsRefusedByName() {
        assertThat(feed.send("e4", "'variant':'Atomic'")).isEmpty();
        assertThat(feed.send("e4", "'fen':'8/8/8/8/8/8/8/8 w - - 0 1'")).isEmpty();
        assertThat(feed.send("e4", "'event':'" + "x".repeat(5000) + "'")).isEmpty();
        assertThat(feed.send("e4@99999999999")).isEmpty();
        assertThat(feed.reports)
                .satisfiesExactly(
                        report -> assertThat(report).contains("Atomic"),
                        report -> assertThat(report).contains("king"),
                        report -> assertThat(report).contains("4096 characters"),
                        report -> assertThat(report).contains("365 days"));
        assertThat(feed.stored).isEmpty();
    }

    @Test
    void aMoveCostsTheStoreNoMoreInTheLongestGame() {
        feed.send(SHUFFLE.repeat(3).strip());
        long early = cost("Nf3", 12);
        feed.send(SHUFFLE.repeat(1499).strip());
        assertThat(cost("Nf3", 5996)).isLessThan(early * 11 / 10);
        assertThat(feed.line).hasSize(5997);
        feed.send(SHUFFLE.repeat(3).strip(), COMPLETE);
        assertThat(feed.stored).hasSize(2);
    }

    private long cost(String move, int fromPly) {
        feed.bytesMoved = 0;
        assertThat(feed.send(move, "'fromPly':" + fromPly)).isEqualTo(move);
        return feed.bytesMoved;
    }
}
