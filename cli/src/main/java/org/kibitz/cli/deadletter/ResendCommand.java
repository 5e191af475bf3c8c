package org.kibitz.cli.deadletter;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.apache.kafka.common.KafkaException;
import org.kibitz.cli.Console;
import org.kibitz.cli.kafka.Table;
import org.kibitz.cli.server.ExternalCluster;
import org.kibitz.events.Json;
import org.kibitz.messaging.ClusterException;
import org.kibitz.messaging.TopicNames;
import org.kibitz.messaging.TopicPlan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code kibitz dead-letters resend}. It selects first, so a record that fails again is not sent in a loop. */
@Command(
        name = "resend",
        description = "Send the chosen letters' records again, as they were, to where they came from.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ResendCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = "A letter's id. Its record is sent even if it has been before.")
    List<String> ids = new ArrayList<>();

    @Option(names = "--all", description = "Every record that has been neither sent again nor partly used.")
    boolean all;

    @ParentCommand
    DeadLettersCommand parent;

    @Spec
    CommandSpec command;

    record Resent(String topic, int partition, long offset, long resentOffset) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        parent.filter.ids.addAll(ids);
        if (all ? !parent.filter.ids.isEmpty() : parent.filter.isEmpty()) {
            throw new ParameterException(
                    command.commandLine(),
                    all ? "Give --all or ids, not both" : "Choose letters by id, --topic or --service, or give --all");
        }
        ExternalCluster broker = new ExternalCluster(parent.kafka.settings());
        TopicPlan plan = broker.plan();
        broker.check();
        try (TopicReader reader = new TopicReader(broker.clientSettings())) {
            DeadLetterLog deadLetters = new DeadLetterLog(reader, plan.names());
            Collection<DeadLetterSummary> chosen = choose(deadLetters, plan.names());
            try (Resender resender = new Resender(broker.clientSettings(), reader, deadLetters, plan)) {
                return send(chosen, resender);
            }
        } catch (KafkaException e) {
            throw ClusterException.of(broker.address(), e);
        }
    }

    /** One letter for each record, however many services have reported it, in the records' order. */
    private Collection<DeadLetterSummary> choose(DeadLetterLog deadLetters, TopicNames names) {
        DeadLetterFilter filter = parent.filter;
        Set<String> unknown = new LinkedHashSet<>(filter.ids);
        Map<RecordPosition, DeadLetterSummary> chosen = new TreeMap<>(RecordPosition.ORDER);
        deadLetters.read((summary, letter) -> {
            // A partly used update is an old snapshot of its game, and would take back the moves made since.
            boolean pending = summary.resentAt() == null && !summary.partlyUsed();
            if (filter.matches(summary, names) && (unknown.remove(summary.id()) || pending)) {
                chosen.merge(summary.source(), summary, (first, next) -> first.valueHash() == null ? next : first);
            }
        });
        if (!unknown.isEmpty()) {
            throw new IllegalArgumentException("No dead letter matches " + String.join(", ", unknown)
                    + ", so nothing was sent. 'kibitz dead-letters' lists them.");
        }
        return chosen.values();
    }

    private int send(Collection<DeadLetterSummary> chosen, Resender resender) throws IOException, InterruptedException {
        Writer out = Console.results();
        int sent = 0;
        int failed = 0;
        for (DeadLetterSummary summary : chosen) {
            try {
                OptionalLong offset = resender.resend(summary);
                if (offset.isPresent()) {
                    sent++;
                    out.write(line(summary.source(), offset.getAsLong()) + "\n");
                    out.flush();
                } else {
                    Console.say(summary.source() + " is left out: a later record has replaced it.");
                }
            } catch (Resender.UnsendableException e) {
                failed++;
                Console.say(summary.source() + " cannot be sent: " + e.getMessage() + ".");
            }
        }
        Console.say(
                chosen.isEmpty() ? "No record waits to be sent again." : "Sent " + sent + " of " + chosen.size() + ".");
        if (failed == 0) {
            return 0;
        }
        return sent > 0 ? 1 : 2;
    }

    private String line(RecordPosition position, long offset) throws IOException {
        return parent.format == Table.Format.JSONL
                ? Json.mapper()
                        .writeValueAsString(
                                new Resent(position.topic(), position.partition(), position.offset(), offset))
                : position + " -> " + new RecordPosition(position.topic(), position.partition(), offset);
    }
}
