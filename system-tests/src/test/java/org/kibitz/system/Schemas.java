package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import java.util.List;

/** Holds what a running server has published against the schemas. */
final class Schemas {
    private static final JsonSchemaFactory FACTORY = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012);

    private Schemas() {}

    /** Waits until the topic has an event, then checks all that it has. */
    static void assertValid(String broker, String topic, String schemaName) {
        JsonSchema schema = FACTORY.getSchema(
                SchemaLocation.of("classpath:schemas/" + schemaName + ".json"),
                SchemaValidatorsConfig.builder().formatAssertionsEnabled(true).build());
        List<JsonNode> events = await().alias("an event on " + topic)
                .atMost(Launched.PATIENCE)
                .until(() -> Records.topic(broker, "kibitz." + topic), found -> !found.isEmpty());
        for (JsonNode event : events) {
            assertThat(schema.validate(event)).as("%s: %s", topic, event).isEmpty();
        }
    }
}
