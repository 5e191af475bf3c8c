package org.kibitz.cli.deadletter;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.kibitz.cli.Console;
import org.kibitz.cli.kafka.Table;
import org.kibitz.cli.server.ExternalCluster;
import org.kibitz.cli.server.KafkaOptions;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.Json;
import org.kibitz.messaging.ClusterException;
import org.kibitz.messaging.TopicNames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** {@code kibitz dead-letters}. Its options are also those of {@code resend}, before or after that word. */
@Command(
        name = "dead-letters",
        description = "List the records that the services could not use, or send them again.",
        subcommands = ResendCommand.class)
public final class DeadLettersCommand implements Callable<Integer> {
    @Option(
            names = "--format",
            paramLabel = "table|jsonl",
            scope = ScopeType.INHERIT,
            description = "How to print (default: table).")
    Table.Format format = Table.Format.TABLE;

    @Mixin
    DeadLetterFilter filter = new DeadLetterFilter();

    @Mixin
    KafkaOptions kafka = new KafkaOptions();

    @Override
    public Integer call() throws IOException {
        ExternalCluster broker = new ExternalCluster(kafka.settings());
        TopicNames names = broker.plan().names();
        broker.check();
        Writer out = Console.results();
        List<DeadLetterSummary> summaries = new ArrayList<>();
        try (TopicReader reader = new TopicReader(broker.clientSettings())) {
            new DeadLetterLog(reader, names).read((summary, letter) -> {
                if (filter.matches(summary, names)) {
                    summaries.add(summary);
                    if (format == Table.Format.JSONL) {
                        writeJson(out, summary, letter);
                    }
                }
            });
        } catch (KafkaException e) {
            throw ClusterException.of(broker.address(), e);
        }
        if (summaries.isEmpty()) {
            Console.say(filter.isEmpty() ? "There are no dead letters." : "No dead letter matches.");
        } else if (format == Table.Format.TABLE) {
            table(summaries).writeTo(out);
        }
        out.flush();
        return 0;
    }

    private static void writeJson(Writer out, DeadLetterSummary summary, DeadLetter letter) {
        ObjectNode line = Json.mapper()
                .createObjectNode()
                .put("id", summary.id())
                .putPOJO("at", summary.at())
                .putPOJO("resentAt", summary.resentAt());
        line.setAll(Json.mapper().<ObjectNode>valueToTree(letter));
        try {
            out.write(Json.mapper().writeValueAsString(line) + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Table table(List<DeadLetterSummary> summaries) {
        Table table = new Table("ID", "AT", "RESENT", "CAUSE");
        summaries.stream()
                .sorted(Comparator.comparing(DeadLetterSummary::at)
                        .thenComparing(DeadLetterSummary::source, RecordPosition.ORDER))
                .forEach(summary ->
                        table.add(summary.id(), time(summary.at()), time(summary.resentAt()), summary.cause()));
        return table;
    }

    private static String time(@Nullable Instant at) {
        return at == null ? "-" : at.truncatedTo(ChronoUnit.SECONDS).toString();
    }
}
