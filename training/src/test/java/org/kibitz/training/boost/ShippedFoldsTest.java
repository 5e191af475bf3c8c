package org.kibitz.training.boost;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;
import org.kibitz.events.Start;
import org.kibitz.events.Topic;
import org.kibitz.models.ModelFiles;
import org.kibitz.rating.RatingFold;
import org.kibitz.stage.FoldStage;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.PlyFold;
import org.kibitz.stage.Store;
import org.kibitz.timing.TimingFold;

/** What both services promise, checked on the feature service's own events. */
class ShippedFoldsTest {
    private static final String PGN = MadeGames.pgn(1, 180, 2);
    private static final List<PlyFold<?>> FOLDS =
            List.of(TimingFold.load(ModelFiles.shipped()), RatingFold.load(ModelFiles.shipped()));

    static Stream<PlyFold<?>> folds() {
        return FOLDS.stream();
    }

    @ParameterizedTest
    @MethodSource("folds")
    void cuttingAGameShortLeavesItsEarlierResults(PlyFold<?> fold) {
        String unknownControl = PGN.replaceAll("\\[TimeControl.*\n", "");
        for (String pgn : List.of(PGN, unknownControl)) {
            Line cut = MadeGames.game(pgn.substring(0, pgn.indexOf(" 12. ")) + " *")
                    .line();

            assertThat(results(cut, fold))
                    .isEqualTo(results(MadeGames.game(pgn).line(), fold).subList(0, 22));
        }
    }

    @ParameterizedTest
    @MethodSource("folds")
    void aCorrectedGameWithItsStateStoredAsJsonEqualsTheCleanGame(PlyFold<?> fold) {
        Line clean = MadeGames.game(PGN).line();
        Line slip =
                MadeGames.game(PGN.substring(0, PGN.indexOf(" 12. ")) + " *").line();
        String id = clean.moves().get(0).gameId();
        List<GameEvent> events = new ArrayList<>();
        events.add(new Start(id, 0, 1, Mode.LIVE, Instant.EPOCH, "test", clean.tags()));
        slip.moves().subList(0, 10).forEach(move -> events.add(numbered(move, events.size() + 1)));
        slip.withoutClocks().moves().subList(10, 22).forEach(move -> events.add(numbered(move, events.size() + 1)));
        events.add(new Rewind(id, 1, events.size() + 1, Mode.LIVE, Instant.EPOCH, 10));
        clean.moves().stream().skip(10).forEach(move -> events.add(numbered(move, events.size() + 1)));
        JsonStore store = new JsonStore();
        MemoryOutbox out = new MemoryOutbox();
        FoldStage<?> stage = new FoldStage<>(fold, Topic.TIMINGS);

        events.forEach(event -> stage.accept(Topic.EVALS, event, store, out));

        List<String> expected = results(clean, fold);
        assertThat(result((PlyRecord) out.events(Topic.TIMINGS).get(22))).isNotEqualTo(expected.get(21));
        assertThat(out.events(Topic.TIMINGS).stream().skip(24).map(event -> result((PlyRecord) event)))
                .containsExactlyElementsOf(expected.subList(10, MadeGames.PLIES));
        assertThat(store.values.values()).allMatch(state -> state.length < 2_000);
    }

    private static <S> List<String> results(Line line, PlyFold<S> fold) {
        return line.through(fold).stream().map(step -> result(step.output())).toList();
    }

    private static String result(PlyRecord move) {
        return move.ply() + " " + move.timing() + " " + move.rating();
    }

    private static PlyRecord numbered(PlyRecord move, long seq) {
        ObjectNode json = Json.mapper().valueToTree(move);
        return (PlyRecord) Json.read(Json.write(json.put("seq", seq)), GameEvent.class);
    }

    private static final class JsonStore implements Store {
        private final Map<String, byte[]> values = new HashMap<>();

        @Override
        public <V> V get(String key, Class<V> type) {
            return values.containsKey(key) ? Json.read(values.get(key), type) : null;
        }

        @Override
        public void put(String key, Object value) {
            values.put(key, Json.write(value));
        }

        @Override
        public void delete(String key) {
            values.remove(key);
        }
    }
}
