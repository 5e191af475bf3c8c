package org.kibitz.messaging;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** How Kibitz uses its cluster. The clients' own settings, such as {@code kafka.bootstrap.servers}, start with {@code kafka.}. */
@ConfigMapping(prefix = "kibitz.kafka")
public interface KafkaSettings {
    /** Stands before every topic's and consumer group's name, with a dot. */
    @WithDefault("kibitz")
    String prefix();

    /** Partitions of each topic that has to be created. */
    @WithDefault("4")
    int partitions();

    /** Replicas of each topic that has to be created; -1 takes the broker's default. */
    @WithDefault("-1")
    short replicas();

    /** How often a stage commits. A crash repeats the events of this long. */
    @WithDefault("5s")
    Duration commitInterval();

    /** Threads for each stage in this process. More than its topics have partitions are of no use. */
    @WithDefault("1")
    int threads();

    /** How long after its last event a game stays in the topics, and a finished game in the stages' state. */
    @WithDefault("30d")
    @WithConverter(Retention.class)
    Duration retention();

    /** Whether topics that exist are given Kibitz's settings, the retention among them. A shorter one deletes records. */
    @WithDefault("false")
    boolean alterTopics();

    /** A Kafka client's {@code .properties} file. Settings that start with {@code kafka.} override it. */
    Optional<Path> clientConfig();

    /** Where stages keep their local copy of state. Kafka holds the durable copy. */
    @WithDefault("${java.io.tmpdir}/kibitz-state")
    Path stateDir();

    /** How long to wait for the cluster at start-up. */
    @WithDefault("60s")
    Duration connectTimeout();
}
