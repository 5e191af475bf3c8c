package org.kibitz.messaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.apache.kafka.streams.processor.api.MockProcessorContext;
import org.junit.jupiter.api.Test;

class CommitsTest {
    private final Commits commits = new Commits(Duration.ofMillis(50));

    private static MockProcessorContext<Void, Void> taskAt(long now) {
        MockProcessorContext<Void, Void> task = new MockProcessorContext<>();
        task.setCurrentSystemTimeMs(now);
        return task;
    }

    @Test
    void aQuietStageCommitsAtOnce() {
        MockProcessorContext<Void, Void> task = taskAt(1_000);
        commits.of(task).commitSoon();
        assertThat(task.committed()).isTrue();
        assertThat(task.scheduledPunctuators()).isEmpty();
    }

    @Test
    void aBusyStageCommitsOnceWhenTheIntervalIsOver() {
        commits.of(taskAt(1_000)).commitSoon();
        MockProcessorContext<Void, Void> task = taskAt(1_020);
        Commits.Asker asker = commits.of(task);
        asker.commitSoon();
        asker.commitSoon();
        assertThat(task.committed()).isFalse();
        assertThat(task.scheduledPunctuators()).hasSize(1);

        var timer = task.scheduledPunctuators().get(0);
        assertThat(timer.getInterval()).isEqualTo(Duration.ofMillis(30));
        timer.getPunctuator().punctuate(1_050);
        assertThat(task.committed()).isTrue();
        assertThat(timer.cancelled()).isTrue();
    }
}
