package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** PyTorch is over 100 MB, and only the trainers load it. */
class PackagingIT {
    private static List<String> libraries(String module) throws IOException {
        try (Stream<Path> jars = Files.list(Path.of(Launched.jar(module)).resolveSibling("lib/main"))) {
            return jars.map(jar -> jar.getFileName().toString()).toList();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ingest", "feature", "eval", "timing", "rating", "dashboard"})
    void noServiceCarriesPyTorch(String service) throws IOException {
        assertThat(libraries(service + "-service")).isNotEmpty().noneMatch(jar -> jar.startsWith("ai.djl"));
    }

    @Test
    void theCommandCarriesItForTheTrainers() throws IOException {
        assertThat(libraries("cli")).anyMatch(jar -> jar.startsWith("ai.djl.pytorch.pytorch-engine"));
    }
}
