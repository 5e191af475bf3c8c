package org.kibitz.messaging;

import java.util.List;
import org.kibitz.events.Message;
import org.kibitz.events.Topic;
import org.kibitz.stage.Stage;

/**
 * How a stage is wired to Kafka.
 *
 * @param service names the consumer group, the store, the metrics and the health check
 * @param inputs topics with the same keys and the same number of partitions
 */
public record StagePlan<I extends Message>(String service, List<Topic> inputs, Class<I> inputType, Stage<I> stage) {}
