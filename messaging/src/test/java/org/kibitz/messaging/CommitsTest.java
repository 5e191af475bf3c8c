package org.kibitz.messaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.apache.kafka.streams.processor.api.MockProcessorContext;
import org.junit.jupiter.api.Test;

class CommitsTest {
    private final Commits commits = new Commits(Duration.ofMillis(50));

    private MockProcessorContext<Void, Void> resultAt(long now, long written) {
        MockProcessorContext<Void, Void> task = new MockProcessorContext<>();
        task.setCurrentSystemTimeMs(now);
        commits.commitSoon(task, written);
        return task;
    }

    @Test
    void aQuietStageCommitsAtOnce() {
        var task = resultAt(10_000, 10_000);
        assertThat(task.committed()).isTrue();
        assertThat(task.scheduledPunctuators()).isEmpty();
    }

    @Test
    void afterASlowCommitAStageWorksForAWholeIntervalBeforeTheNext() {
        resultAt(10_000, 10_000);
        var first = resultAt(10_300, 10_010);
        var second = resultAt(10_320, 10_020);
        assertThat(first.committed() || second.committed()).isFalse();
        assertThat(second.scheduledPunctuators()).isEmpty();

        var timer = first.scheduledPunctuators().get(0);
        assertThat(timer.getInterval()).isEqualTo(Duration.ofMillis(50));
        timer.getPunctuator().punctuate(10_350);
        assertThat(first.committed()).isTrue();
        assertThat(timer.cancelled()).isTrue();
    }

    @Test
    void aTimerWhoseResultsAnotherTaskHasCommittedDoesNothing() {
        resultAt(10_000, 10_000);
        var first = resultAt(10_010, 10_010);
        assertThat(resultAt(10_060, 10_060).committed()).isTrue();

        first.scheduledPunctuators().get(0).getPunctuator().punctuate(10_400);
        assertThat(first.committed()).isFalse();
    }

    @Test
    void aStageThatIsFarBehindAsksForNoCommit() {
        var task = resultAt(10_000, 5_000);
        assertThat(task.committed()).isFalse();
        assertThat(task.scheduledPunctuators()).isEmpty();
    }
}
