package org.kibitz.dashboard.view;

import java.util.Map;

/**
 * Where a record is in Kafka.
 *
 * @param partition as the archive's offsets name it
 */
public record RecordOffset(String partition, long offset) {
    public boolean isBefore(Map<String, Long> nextOffsets) {
        return offset < nextOffsets.getOrDefault(partition, 0L);
    }
}
