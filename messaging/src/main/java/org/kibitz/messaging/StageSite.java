package org.kibitz.messaging;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Message;

/**
 * What the tasks of one stage share.
 *
 * @param retention null keeps the state for good
 */
record StageSite<I extends Message>(
        StagePlan<I> plan,
        String store,
        TopicNames names,
        @Nullable Duration retention,
        MeterRegistry metrics,
        Lead lead) {

    Counter counter(String name) {
        return metrics.counter(name, "service", plan.service());
    }
}
