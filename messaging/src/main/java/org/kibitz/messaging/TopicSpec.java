package org.kibitz.messaging;

import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.common.config.TopicConfig;

/**
 * A topic that Kibitz needs.
 *
 * @param configs those that differ from a broker's defaults, or must not follow them
 */
public record TopicSpec(String name, Family family, Map<String, String> configs) {
    /** The topics of a family must have the same number of partitions. */
    public enum Family {
        /** Any number will do. */
        NONE,
        /** One partition, for one order. */
        SINGLE,
        UPDATES,
        EVALS
    }

    /** Without the settings that only decide how promptly old records are removed. */
    TopicSpec withoutTuning() {
        Map<String, String> rest = new HashMap<>(configs);
        rest.keySet()
                .removeIf(key -> key.startsWith("segment.") || key.equals(TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG));
        return new TopicSpec(name, family, rest);
    }

    public boolean compacted() {
        return compacts(configs);
    }

    static boolean compacts(Map<String, String> configs) {
        return policy(configs).contains(TopicConfig.CLEANUP_POLICY_COMPACT);
    }

    /** For how many milliseconds a topic with these settings keeps a key's latest record. */
    static long keepsMs(Map<String, String> configs) {
        long retention = number(configs, TopicConfig.RETENTION_MS_CONFIG, -1);
        return retention < 0 || !deletes(configs) ? Long.MAX_VALUE : retention;
    }

    static boolean deletes(Map<String, String> configs) {
        return policy(configs).contains(TopicConfig.CLEANUP_POLICY_DELETE);
    }

    /** The largest batch that a topic takes; where that is not known, about a broker's default. */
    static int largestBytes(Map<String, String> configs) {
        return (int) number(configs, TopicConfig.MAX_MESSAGE_BYTES_CONFIG, 1_000_000);
    }

    static long number(Map<String, String> configs, String name, long otherwise) {
        String value = configs.get(name);
        return value == null ? otherwise : Long.parseLong(value.strip());
    }

    private static String policy(Map<String, String> configs) {
        return configs.getOrDefault(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_DELETE);
    }
}
