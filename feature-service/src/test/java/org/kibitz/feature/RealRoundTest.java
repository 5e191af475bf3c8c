package org.kibitz.feature;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.GameTags;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;
import org.kibitz.testing.Needs;

class RealRoundTest {
    @Test
    void theSnapshotsOfALiveRoundGiveEachPlyOnce() throws IOException {
        List<Path> snapshots;
        try (Stream<Path> files = Files.list(Needs.data("broadcasts/live/la-roda-2018-r1"))) {
            snapshots = files.sorted().toList();
        }
        Map<String, Feed> games = new HashMap<>();
        for (Path snapshot : snapshots) {
            for (Update update : updates(snapshot)) {
                assertThat(games.computeIfAbsent(update.gameId(), id -> new Feed())
                                .send(update))
                        .doesNotContain("rewind", "stuck");
            }
        }
        assertThat(snapshots).hasSize(33);
        assertThat(games).hasSize(8);
        for (Update update : updates(snapshots.get(32))) {
            Feed clean = new Feed();
            clean.send(update);
            assertThat(clean.line).hasSameSizeAs(update.moves());
            assertThat(games.get(update.gameId()).outcome()).isEqualTo(clean.outcome());
        }
    }

    @Test
    void everyPlyOfATournamentIsPublished() throws IOException {
        assertThat(updates(Needs.data("broadcasts/lichess-candidates-2024.pgn")).stream()
                        .flatMap(update -> FeatureStage.events(update).stream())
                        .filter(PlyRecord.class::isInstance))
                .hasSize(5134);
    }

    private static List<Update> updates(Path file) throws IOException {
        List<Update> updates = new ArrayList<>();
        try (PgnReader reader = PgnReader.open(file)) {
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                List<UpdateMove> moves = new ArrayList<>();
                Position position = game.start();
                for (PgnMove move : game.moves()) {
                    moves.add(new UpdateMove(
                            Uci.write(position, move.move()), null, move.clockMs(), move.elapsedMs(), null));
                    position = position.play(move.move());
                }
                String id = game.tag("White") + "-" + game.tag("Black");
                updates.add(new Update("file", id, 0, moves, null, true, GameTags.NONE, game.result(), null, null));
            }
        }
        return updates;
    }
}
