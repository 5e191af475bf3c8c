package org.kibitz.dashboard.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.Script;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.Json;
import org.kibitz.messaging.TopicNames;

class ViewFeedTest {
    private static final TopicPartition MOVES = new TopicPartition("test.moves", 0);
    private static final TopicPartition RECORDS = new TopicPartition("test.records", 0);

    private final MockConsumer<byte[], byte[]> consumer = new MockConsumer<>("earliest");

    private void add(long offset, byte[] value) {
        consumer.addRecord(new ConsumerRecord<>(RECORDS.topic(), 0, offset, null, value));
    }

    @Test
    void theViewIsReadyOnlyAtTheEndOfItsTopicsAndRubbishIsSkipped() {
        for (TopicPartition each : List.of(MOVES, RECORDS)) {
            consumer.updatePartitions(each.topic(), List.of(new PartitionInfo(each.topic(), 0, null, null, null)));
        }
        consumer.updateBeginningOffsets(Map.of(MOVES, 0L, RECORDS, 0L));
        consumer.updateEndOffsets(Map.of(MOVES, 0L, RECORDS, 4L));
        GameView view = new GameView(100);
        MeterRegistry metrics = new SimpleMeterRegistry();
        ViewFeed feed = new ViewFeed(consumer, new TopicNames("test"), view, metrics);
        Script game = Script.started("g");

        feed.poll();
        add(0, Json.write(game.newest()));
        add(1, "rubbish".getBytes(UTF_8));
        add(2, null);
        feed.poll();
        assertThat(view.caughtUp()).isFalse();

        add(3, Json.write(game.moves(1).newest()));
        feed.poll();
        assertThat(view.caughtUp()).isTrue();
        assertThat(view.plies()).isEqualTo(1);
        assertThat(metrics.counter("kibitz.dashboard.skipped").count()).isEqualTo(2);
    }
}
