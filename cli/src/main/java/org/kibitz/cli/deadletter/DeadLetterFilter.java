package org.kibitz.cli.deadletter;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.messaging.TopicNames;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Which letters are meant, as a Picocli mixin. A letter must pass every filter that is given. */
final class DeadLetterFilter {
    @Option(
            names = "--topic",
            paramLabel = "TOPIC",
            scope = ScopeType.INHERIT,
            description = "Only letters about records of this topic, with or without its prefix.")
    @Nullable
    String topic;

    @Option(
            names = "--service",
            paramLabel = "NAME",
            scope = ScopeType.INHERIT,
            description = "Only letters from this service, such as feature.")
    @Nullable
    String service;

    @Option(
            names = "--id",
            paramLabel = "ID",
            scope = ScopeType.INHERIT,
            description = "Only the letter with this id; can be repeated.")
    List<String> ids = new ArrayList<>();

    boolean isEmpty() {
        return topic == null && service == null && ids.isEmpty();
    }

    boolean matches(DeadLetterSummary summary, TopicNames names) {
        String from = summary.source().topic();
        return (topic == null || from.equals(topic) || from.equals(names.prefix() + "." + topic))
                && (service == null || service.equals(summary.service()))
                && (ids.isEmpty() || ids.contains(summary.id()));
    }
}
