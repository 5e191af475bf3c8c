package org.kibitz.messaging;

import static org.apache.kafka.common.config.TopicConfig.MESSAGE_TIMESTAMP_TYPE_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.RETENTION_BYTES_CONFIG;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.messaging.TopicSpec.Family;

/** Compares the topics that exist with the plan. */
final class TopicAudit {
    private TopicAudit() {}

    /**
     * @param existing each topic's number of partitions
     * @throws ClusterException if one game's records would not meet in one task
     */
    static void requireFit(TopicPlan plan, Map<String, Integer> existing) {
        List<String> faults = new ArrayList<>();
        Map<Family, String> firsts = new HashMap<>();
        for (TopicSpec topic : plan.topics()) {
            Integer count = existing.get(topic.name());
            if (count == null || topic.family() == Family.NONE) {
                continue;
            }
            String first = firsts.computeIfAbsent(topic.family(), family -> topic.name());
            int needed = plan.partitions(topic, existing);
            if (count != needed) {
                faults.add(topic.name() + " has " + count + " and needs " + needed
                        + (topic.family() == Family.SINGLE ? "" : ", as " + first + " has"));
            }
        }
        if (!faults.isEmpty()) {
            throw new ClusterException("The topics' numbers of partitions do not fit: " + String.join("; ", faults)
                    + ". Make them anew as 'kibitz topics' lists them, or use another kibitz.kafka.prefix.");
        }
    }

    /**
     * What an operator should know of a topic with these settings.
     *
     * @throws ClusterException if it would drop events that are still to be read
     */
    static List<String> warnings(TopicSpec topic, Map<String, String> actual) {
        if (TopicSpec.compacts(actual) && !topic.compacted()) {
            throw new ClusterException(
                    "The topic " + topic.name()
                            + " is compacted, so it would lose all but the last record of a key. Give it cleanup.policy=delete.");
        }
        List<String> warnings = new ArrayList<>();
        boolean cutBySize = topic.configs().containsKey(RETENTION_BYTES_CONFIG);
        long keeps = TopicSpec.keepsMs(actual);
        long wanted = TopicSpec.keepsMs(topic.configs());
        if (keeps < wanted && !cutBySize) {
            warnings.add("keeps records for " + Retention.text(Duration.ofMillis(keeps)) + ", not for "
                    + (wanted == Long.MAX_VALUE
                            ? "good (cleanup.policy=compact)"
                            : Retention.text(Duration.ofMillis(wanted)) + " (retention.ms)"));
        }
        long mostBytes = TopicSpec.number(actual, RETENTION_BYTES_CONFIG, -1);
        if (mostBytes >= 0 && TopicSpec.deletes(actual) && !cutBySize) {
            warnings.add("keeps only " + mostBytes + " bytes a partition (retention.bytes)");
        }
        if (TopicSpec.largestBytes(actual) < TopicSpec.largestBytes(topic.configs())) {
            warnings.add("takes records of " + TopicSpec.largestBytes(actual) + " bytes, not of "
                    + TopicSpec.largestBytes(topic.configs()) + " (max.message.bytes)");
        }
        String stamps = topic.configs().get(MESSAGE_TIMESTAMP_TYPE_CONFIG);
        if (stamps != null && !stamps.equals(actual.get(MESSAGE_TIMESTAMP_TYPE_CONFIG))) {
            warnings.add("goes by the instances' clocks, not the broker's (message.timestamp.type=" + stamps + ")");
        }
        return warnings;
    }
}
