package org.kibitz.ingest.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.kibitz.events.DeadLetter;
import org.kibitz.ingest.manage.Instances;
import org.kibitz.ingest.manage.SourceCoordinator;

class SourceTopicsTest {
    @AutoClose
    private final Instances instances = new Instances();

    private final SourceCoordinator coordinator = instances.start().coordinator();
    private final List<DeadLetter> letters = new ArrayList<>();
    private final SourceTopics.Reader reader = new SourceTopics.Reader("sources", coordinator, letters::add);

    private void read(String topic, String key, String value) {
        reader.accept(new ConsumerRecord<>(
                topic, 0, 0, key.getBytes(UTF_8), value.replace('\'', '"').getBytes(UTF_8)));
    }

    @Test
    void aBadSourceIsSkippedWithoutBeingQuoted() {
        read("sources", "a", "{'name':'a','timeControl':'60+0'}");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read("sources", "a", "secret"))
                .withMessage("it cannot be read");
        assertThatIllegalArgumentException().isThrownBy(() -> read("sources", "a", "{'name':'b'}"));
        assertThat(coordinator.list()).singleElement().matches(view -> "60+0".equals(view.timeControl()));
    }

    @Test
    void aBadReportIsADeadLetterAndAnEarlierReleasesHeartbeatIsNot() {
        List<String> bad = List.of(
                "rubbish",
                "{'instance':'x'}",
                "{'instance':'x','following':[{}]}",
                "{'instance':'x','following':[],'alerts':[null]}");
        bad.forEach(value -> read("reports", "x", value));
        read("reports", "x", "{'instance':'x','rank':0,'configured':[],'following':[],'alerts':[],'leaving':true}");
        assertThat(letters).hasSameSizeAs(bad);
    }
}
