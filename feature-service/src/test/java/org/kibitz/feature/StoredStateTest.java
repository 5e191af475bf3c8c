package org.kibitz.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.feature.Feed.COMPLETE;

import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Header;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;
import org.kibitz.stage.MemoryOutbox;

class StoredStateTest {
    private final Feed feed = new Feed();

    /** The file is the store as the first release left it after 1. e4 e5 2. Nf3 Nc6, with 590 and 580 seconds left. */
    @Test
    void aGameStoredByTheFirstReleaseGoesOnWithItsClocks() throws IOException {
        try (InputStream state = getClass().getResourceAsStream("/state-format-1.json")) {
            Json.mapper().readTree(state).properties().forEach(entry -> feed.put(entry.getKey(), entry.getValue()));
        }

        assertThat(send("e4@598 e5@597 Nf3@530~ Nc6@580~"))
                .singleElement()
                .isInstanceOfSatisfying(
                        Header.class,
                        header -> assertThat(header.runningClocks().whiteMs()).isEqualTo(530_000));
        assertThat(send("e4@598 e5@597 Nf3@590 Nc6@580~ Bb5@500~"))
                .singleElement()
                .isInstanceOfSatisfying(
                        PlyRecord.class,
                        move -> assertThat(List.of(move.seq(), move.spentMs())).containsExactly(7L, 90_000L));
    }

    private List<GameEvent> send(String moves) {
        MemoryOutbox out = new MemoryOutbox();
        Instant now = Instant.parse("2025-01-01T12:01:00Z");
        new FeatureStage().accept(Topic.UPDATES, Feed.update(moves, COMPLETE).withReceivedAt(now), feed, out);
        return out.events(Topic.MOVES);
    }
}
