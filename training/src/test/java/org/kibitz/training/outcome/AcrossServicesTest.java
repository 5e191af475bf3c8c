package org.kibitz.training.outcome;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.events.Json;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.feature.FeatureStage;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.MemoryStore;
import org.kibitz.stage.PositionFeatures;

/** What the eval service counts on the feature service for. */
class AcrossServicesTest {
    @Test
    void everyMoveCarriesTheRatingsAndIsSentAgainWhenOneChanges() {
        MemoryStore store = new MemoryStore();
        MemoryOutbox out = new MemoryOutbox();
        for (String rest : List.of(
                "'fromPly': 0, 'moves': [{'san': 'e4'}], 'white': {'name': 'A', 'rating': 1500}",
                "'fromPly': 1, 'moves': [{'san': 'e5'}]",
                "'fromPly': 2, 'moves': [], 'black': {'name': 'B', 'rating': 1700}")) {
            String json = ("{'source': 'club', 'gameId': 'g', " + rest + "}").replace('\'', '"');
            Update update = Json.read(json.getBytes(StandardCharsets.UTF_8), Update.class);
            new FeatureStage().accept(Topic.UPDATES, update.withReceivedAt(Instant.EPOCH), store, out);
        }
        ListedRatings first = new ListedRatings(1500, null, null);
        ListedRatings then = new ListedRatings(1500, 1700, null);
        assertThat(out.events(Topic.MOVES))
                .filteredOn(PlyRecord.class::isInstance)
                .extracting(move -> ((PlyRecord) move).listed())
                .containsExactly(first, first, then, then);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
                "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b - - 0 1",
                "r4rk1/1p3ppp/p1p5/2P5/2P3q1/4Q3/P4P1P/R4RK1 w - - 0 20"
            })
    void aLonePositionHasTheFeatureServicesFeatures(String fen) {
        Position start = Fen.parse(fen);
        String json = "{'source': 'club', 'gameId': 'g', 'fromPly': 0, 'fen': '" + fen + "', 'moves': [{'uci': '"
                + Uci.write(start, start.legalMoves().get(0)) + "'}]}";
        Update update = Json.read(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8), Update.class);
        PlyRecord move = (PlyRecord)
                FeatureStage.events(update.withReceivedAt(Instant.EPOCH)).get(1);

        assertThat(PositionFeatures.of(Fen.parse(move.fen()))).isEqualTo(move.features());
    }
}
