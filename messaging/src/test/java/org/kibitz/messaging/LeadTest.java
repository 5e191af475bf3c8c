package org.kibitz.messaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LeadTest {
    private static final TopicPartition FIRST = new TopicPartition("evals", 0);
    private static final TopicPartition SECOND = new TopicPartition("evals", 1);

    private final Lead lead = new Lead();

    @Test
    void theSlowestReaderOfAnyPartitionSetsIt() {
        lead.wrote(FIRST, 100);
        lead.wrote(SECOND, 50);
        lead.reader().read(FIRST, 90);
        lead.reader().read(FIRST, 70);
        lead.reader().read(SECOND, 45);
        assertThat(lead.records()).isEqualTo(30);
    }

    @Test
    void aPartitionThatIsReadOrWrittenElsewhereDoesNotCount() {
        lead.wrote(FIRST, 100);
        lead.reader().read(SECOND, 45);
        assertThat(lead.records()).isZero();
    }

    @Test
    void aTaskThatHasMovedAwayNoLongerCounts() {
        lead.wrote(FIRST, 100);
        Lead.Reader reader = lead.reader();
        reader.read(FIRST, 10);
        assertThat(lead.records()).isEqualTo(90);
        reader.close();
        assertThat(lead.records()).isZero();
    }

    @Test
    void aWriterWaitsUntilTheReaderIsNear() throws Exception {
        lead.wrote(FIRST, 100);
        Lead.Reader reader = lead.reader();
        reader.read(FIRST, 10);
        CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS).execute(() -> reader.read(FIRST, 84));
        lead.awaitAtMost(16, Duration.ofHours(1));
        assertThat(lead.records()).isEqualTo(16);
    }

    @Test
    void aStuckReaderHoldsAWriterOnlyForItsPatience() throws Exception {
        lead.wrote(FIRST, 100);
        lead.reader().read(FIRST, 10);
        lead.awaitAtMost(16, Duration.ofMillis(20));
        assertThat(lead.records()).isEqualTo(90);
    }
}
