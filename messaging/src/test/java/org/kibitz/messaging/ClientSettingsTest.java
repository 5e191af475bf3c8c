package org.kibitz.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.smallrye.config.EnvConfigSource;
import io.smallrye.config.PropertiesConfigSource;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientSettingsTest {
    @TempDir
    Path folder;

    private static Config config(Map<String, String> environment, Map<String, String> properties) {
        return new SmallRyeConfigBuilder()
                .addDefaultInterceptors()
                .withSources(new EnvConfigSource(environment, 300), new PropertiesConfigSource(properties, "", 400))
                .build();
    }

    @Test
    void aPropertyOverridesTheEnvironmentAndThatTheFile() throws IOException {
        Path file = Files.writeString(
                folder.resolve("client.properties"),
                "bootstrap.servers=file:1\nsasl.mechanism=PLAIN\nsecurity.protocol=SASL_SSL\ngroup.id=theirs\n");
        Config config = config(
                Map.of(
                        "KAFKA_BOOTSTRAP_SERVERS", "environment:1",
                        "KAFKA_SASL_MECHANISM", "SCRAM-SHA-512",
                        "KAFKA_SSL_KEY_PASSWORD", "a$$b${c}",
                        "KAFKA_SSL_ENDPOINT_IDENTIFICATION_ALGORITHM", ""),
                Map.of("kafka.bootstrap.servers", "property:1"));
        assertThat(ClientSettings.read(config, Optional.of(file)))
                .isEqualTo(Map.of(
                        "bootstrap.servers", "property:1",
                        "sasl.mechanism", "SCRAM-SHA-512",
                        "security.protocol", "SASL_SSL",
                        "ssl.key.password", "a$$b${c}",
                        "ssl.endpoint.identification.algorithm", ""));
    }

    @Test
    void aMissingFileIsNamed() {
        assertThatThrownBy(() -> ClientSettings.read(config(Map.of(), Map.of()), Optional.of(folder.resolve("absent"))))
                .hasMessageContaining("absent: no such file");
    }
}
