package org.kibitz.ingest.manage;

import java.time.Instant;
import java.util.List;

/**
 * An ingest instance, as a member of the consumer group.
 *
 * @param configured the names of the sources in its configuration
 */
public record GroupMember(String instance, Instant startedAt, List<String> configured) {}
