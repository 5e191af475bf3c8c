package org.kibitz.cli.kafka;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.kibitz.cli.Console;
import org.kibitz.cli.server.ExternalCluster;
import org.kibitz.cli.server.KafkaOptions;
import org.kibitz.cli.server.RetentionOption;
import org.kibitz.events.Json;
import org.kibitz.messaging.TopicPlan;
import org.kibitz.messaging.TopicSetup;
import org.kibitz.messaging.TopicSpec;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kibitz topics}. */
@Command(name = "topics", description = "List every Kafka topic that Kibitz needs, or create them.")
public final class TopicsCommand implements Callable<Integer> {
    @Option(
            names = "--create",
            description = "Create those that the cluster lacks, check the others, and list them as they are.")
    boolean create;

    @Option(names = "--format", paramLabel = "table|jsonl", description = "How to print them (default: table).")
    Table.Format format = Table.Format.TABLE;

    @Mixin
    KafkaOptions kafka = new KafkaOptions();

    @Mixin
    RetentionOption retention = new RetentionOption();

    /** @param replicas null for the broker's default */
    record Row(String name, int partitions, @Nullable Integer replicas, Map<String, String> configs) {}

    @Override
    public Integer call() throws IOException {
        Map<String, String> settings = kafka.settings();
        settings.putAll(retention.settings());
        ExternalCluster broker = new ExternalCluster(settings);
        TopicPlan plan = broker.plan();
        Map<String, TopicSetup.Found> found = create ? broker.setUpTopics(Console::say) : Map.of();
        List<Row> rows = plan.topics().stream()
                .map(topic -> row(plan, topic, found.get(topic.name())))
                .toList();
        Writer out = Console.results();
        if (format == Table.Format.JSONL) {
            for (Row row : rows) {
                out.write(Json.mapper().writeValueAsString(row) + "\n");
            }
        } else {
            table(rows).writeTo(out);
        }
        out.flush();
        return 0;
    }

    private static Row row(TopicPlan plan, TopicSpec topic, TopicSetup.@Nullable Found found) {
        if (found == null) {
            Integer replicas = plan.replicas() < 0 ? null : Integer.valueOf(plan.replicas());
            return new Row(topic.name(), plan.partitions(topic, Map.of()), replicas, topic.configs());
        }
        Map<String, String> configs = new TreeMap<>(found.configs());
        configs.keySet().retainAll(topic.configs().keySet());
        return new Row(topic.name(), found.partitions(), found.replicas(), configs);
    }

    private static Table table(List<Row> rows) {
        Table table = new Table("TOPIC", "PARTITIONS", "REPLICAS", "CONFIGS");
        for (Row row : rows) {
            table.add(
                    row.name(),
                    row.partitions(),
                    row.replicas() == null ? "default" : row.replicas(),
                    row.configs().entrySet().stream()
                            .map(config -> config.getKey() + "=" + config.getValue())
                            .collect(Collectors.joining(" ")));
        }
        return table;
    }
}
