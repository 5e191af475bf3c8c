package org.kibitz.ingest.feeds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.Finish;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameTags;
import org.kibitz.events.Header;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;
import org.kibitz.events.Start;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.feature.FeatureStage;
import org.kibitz.ingest.FileGames;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.MemoryStore;

/** What a consumer of the feature service's events ends up with. */
final class ConsumerView {
    final Map<String, List<String>> lines = new TreeMap<>();
    final Map<String, String> results = new TreeMap<>();
    final Map<String, GameTags> tags = new TreeMap<>();
    final List<String> reports = new ArrayList<>();
    int moves;
    int rewinds;

    private final MemoryStore store = new MemoryStore();

    /** The games of a PGN text, read whole and once. */
    static ConsumerView of(String pgn) throws IOException {
        ConsumerView viewer = new ConsumerView();
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(pgn.getBytes(UTF_8)), "clean")) {
            FileGames file = new FileGames(reader, "clean");
            for (FileGames.Game game = file.next(); game != null; game = file.next()) {
                viewer.take(game.update());
            }
        }
        return viewer;
    }

    void take(Update update) {
        MemoryOutbox out = new MemoryOutbox();
        new FeatureStage().accept(Topic.UPDATES, update.withReceivedAt(Instant.EPOCH), store, out);
        reports.addAll(out.reports());
        for (GameEvent event : out.events(Topic.MOVES)) {
            List<String> line = lines.computeIfAbsent(event.gameId(), id -> new ArrayList<>());
            if (event instanceof Start start) {
                tags.put(event.gameId(), start.tags());
            } else if (event instanceof Header header) {
                tags.put(event.gameId(), header.tags());
            } else if (event instanceof PlyRecord move) {
                moves++;
                assertThat(move.ply()).isEqualTo(line.size() + 1);
                line.add(move.san() + " " + move.clockMs() + " " + move.spentMs());
            } else if (event instanceof Rewind rewind) {
                rewinds++;
                line.subList(rewind.ply(), line.size()).clear();
                results.remove(event.gameId());
            } else if (event instanceof Finish finish) {
                results.put(event.gameId(), finish.result());
            }
        }
    }

    List<String> sans(String gameId) {
        return lines.get(gameId).stream().map(ply -> ply.split(" ")[0]).toList();
    }

    /** The same games, moves, times and results, with each ply published once. */
    void assertSawOnce(ConsumerView clean) {
        assertSaw(clean, clean.moves, clean.rewinds);
    }

    void assertSaw(ConsumerView clean, int published, int takenBack) {
        assertThat(clean.lines).isNotEmpty();
        assertThat(lines).isEqualTo(clean.lines);
        assertThat(results).isEqualTo(clean.results);
        assertThat(moves).isEqualTo(published);
        assertThat(rewinds).isEqualTo(takenBack);
        assertThat(reports).isEmpty();
    }
}
