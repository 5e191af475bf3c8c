package org.kibitz.ingest.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.Json;
import org.kibitz.ingest.manage.Instances;
import org.kibitz.ingest.manage.SourceCoordinator;

class SourceRecordsTest {
    private final Instances instances = new Instances();
    private final SourceCoordinator roster = instances.start().roster();
    private final List<DeadLetter> letters = new ArrayList<>();
    private final SourceRecords records = new SourceRecords(roster, letters::add);

    private static ConsumerRecord<byte[], byte[]> record(String key, String value) {
        return new ConsumerRecord<>(
                "t", 0, 0, key == null ? null : key.getBytes(UTF_8), value == null ? null : value.getBytes(UTF_8));
    }

    @AfterEach
    void close() {
        instances.close();
    }

    @Test
    void rubbishAmongTheSourcesLeavesTheListAsItWas() {
        records.source(record("a", "{\"name\":\"a\",\"timeControl\":\"60+0\"}"));
        records.source(record("a", "rubbish"));
        records.source(record(" ", "{\"name\":\"b\"}"));
        records.source(record(null, "{\"name\":\"b\"}"));
        records.source(record(null, null));
        ConsumerRecord<byte[], byte[]> newer = record("c", "{\"name\":\"c\"}");
        newer.headers().add("ce_formatversion", new byte[] {'2'});
        records.source(newer);
        assertThat(roster.list()).singleElement().matches(view -> "60+0".equals(view.timeControl()));
    }

    @Test
    void rubbishAmongTheHeartbeatsIsADeadLetterAndTheNextIsHeard() {
        List<String> rubbish = List.of(
                "rubbish",
                "{\"instance\":\"x\"}",
                "{\"instance\":\"x\",\"configured\":[\"\"],\"following\":[]}",
                "{\"instance\":\"x\",\"configured\":[\"a\"],\"following\":[{}]}",
                "{\"instance\":\"x\",\"configured\":[],\"following\":[],\"alerts\":[null]}");
        rubbish.forEach(value -> records.heartbeat(record("x", value)));
        assertThat(letters).extracting(DeadLetter::value).isEqualTo(rubbish);
        String own = new String(Json.write(roster.heartbeat(false)), UTF_8);
        assertThat(records.heartbeat(record(roster.self(), own))).isTrue();
        assertThat(roster.list()).isEmpty();
    }
}
