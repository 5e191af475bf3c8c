package org.kibitz.messaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class TopicFollowerTest {
    private static final TopicPartition PARTITION = new TopicPartition("t", 0);

    private static Consumer<byte[], byte[]> fourRecords() {
        MockConsumer<byte[], byte[]> consumer = new MockConsumer<>("earliest");
        consumer.updatePartitions("t", List.of(new PartitionInfo("t", 0, null, null, null)));
        consumer.updateBeginningOffsets(Map.of(PARTITION, 0L));
        consumer.updateEndOffsets(Map.of(PARTITION, 4L));
        consumer.schedulePollTask(() -> {
            for (long offset = 0; offset < 4; offset++) {
                consumer.addRecord(new ConsumerRecord<>("t", 0, offset, null, null));
            }
        });
        return consumer;
    }

    @Test
    void aBadRecordIsSkippedAndAFailedOneIsDeliveredAgain() {
        List<Long> offered = new CopyOnWriteArrayList<>();
        try (TopicFollower follower =
                new TopicFollower(TopicFollowerTest::fourRecords, "test", List.of("t"), record -> {
                    offered.add(record.offset());
                    if (record.offset() == 1) {
                        throw new IllegalArgumentException("unreadable");
                    }
                    if (offered.size() == 3) {
                        throw new IllegalStateException("the database is away");
                    }
                })) {
            follower.start();
            assertThat(follower.awaitCaughtUp(Duration.ofSeconds(20))).isTrue();
            assertThat(offered).containsExactly(0L, 1L, 2L, 2L, 3L);
            assertThat(follower.awaitHandled(PARTITION, 3, Duration.ZERO)).isTrue();
            assertThat(follower.awaitHandled(PARTITION, 4, Duration.ZERO)).isFalse();
        }
    }
}
