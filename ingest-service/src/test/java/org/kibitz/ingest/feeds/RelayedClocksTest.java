package org.kibitz.ingest.feeds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.GameEvent;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;
import org.kibitz.feature.FeatureStage;
import org.kibitz.ingest.PgnUpdates;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.MemoryStore;
import org.kibitz.testing.Needs;

/** Real games from ingest to the feature service, as a live relay sends them. */
class RelayedClocksTest {
    private final FeatureStage stage = new FeatureStage();
    private final MemoryStore store = new MemoryStore();
    private final MemoryOutbox out = new MemoryOutbox();

    @ParameterizedTest(name = "{0} plies at a time")
    @ValueSource(ints = {1, 2, 3})
    @Tag("long")
    void gamesWhoseClocksAreOverwrittenInEveryThinkEndWithTheTimesOfTheCleanGames(int step) throws IOException {
        for (Update game : updates(Needs.data("broadcasts/lichess-candidates-2022.pgn"))) {
            for (int plies = 2; plies < game.moves().size() - 1; plies += step) {
                send(midThink(game, plies, 1000));
                send(midThink(game, plies, 2000));
            }
            send(game);
            assertThat(times(out.events(Topic.MOVES), game)).isEqualTo(times(FeatureStage.events(game), game));
        }
        // One ply at a time, only each game's first move is first seen with a running clock.
        assertThat(rewinds())
                .isNotEmpty()
                .allMatch(rewind -> rewind.settlesClocks() && (step > 1 || rewind.ply() == 0));
    }

    @Test
    void theSnapshotsOfALiveRoundNeedNoRewindAndEndWithTheTimesOfTheLast() throws IOException {
        List<Update> round = List.of();
        try (Stream<Path> files = Files.list(Needs.data("broadcasts/live/la-roda-2018-r1"))) {
            for (Path snapshot : files.sorted().toList()) {
                round = updates(snapshot);
                round.forEach(this::send);
            }
        }
        assertThat(rewinds()).isEmpty();
        assertThat(round)
                .hasSize(8)
                .allSatisfy(game -> assertThat(times(out.events(Topic.MOVES), game))
                        .isEqualTo(times(FeatureStage.events(game), game)));
    }

    private void send(Update update) {
        stage.accept(Topic.UPDATES, update, store, out);
    }

    private List<Rewind> rewinds() {
        return out.events(Topic.MOVES).stream()
                .filter(Rewind.class::isInstance)
                .map(Rewind.class::cast)
                .toList();
    }

    /** The game's first plies, with the running clock of the side to move written over that side's last move. */
    private static Update midThink(Update game, int plies, long thoughtMs) {
        List<UpdateMove> moves = new ArrayList<>(game.moves().subList(0, plies));
        UpdateMove before = moves.get(plies - 2);
        if (before.clockMs() != null) {
            long runningMs = Math.max(0, before.clockMs() - thoughtMs);
            moves.set(plies - 2, new UpdateMove(before.uci(), null, runningMs, null, null, true));
        }
        moves.set(plies - 1, moves.get(plies - 1).asProvisional());
        return game.withMoves(0, moves, true).withEnding(null, null);
    }

    /** Each ply's clock and time, after the rewinds. */
    private static List<String> times(List<GameEvent> events, Update game) {
        List<String> times = new ArrayList<>();
        for (GameEvent event : events) {
            if (event.gameId().equals(game.gameId()) && event instanceof PlyRecord move) {
                times.subList(move.ply() - 1, times.size()).clear();
                times.add(move.clockMs() + " " + move.spentMs());
            }
        }
        return times;
    }

    private static List<Update> updates(Path file) throws IOException {
        PgnUpdates converter = new PgnUpdates("round.pgn");
        List<Update> updates = new ArrayList<>();
        try (PgnReader reader = PgnReader.open(file)) {
            for (PgnGame game = reader.next(); game != null; game = reader.next()) {
                updates.add(Objects.requireNonNull(converter.convert(game)));
            }
        }
        return updates;
    }
}
