package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kibitz.testing.Needs;

/** The archive, unpacked away from the checkout. */
class ArchiveIT {
    private static final String ITALIAN = "r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3";

    /** Puts a program on the test's PATH, which has nothing else. */
    private static void offer(Path bin, Path program) throws IOException {
        Files.setPosixFilePermissions(
                Files.writeString(bin.resolve(program.getFileName()), "#!/bin/sh\nexec '" + program + "' \"$@\"\n"),
                PosixFilePermissions.fromString("rwx------"));
    }

    /** The newest, since earlier builds may have left archives for other platforms. */
    private static Path archive() throws IOException {
        try (Stream<Path> built = Files.list(Needs.root().resolve("cli/target"))) {
            return built.filter(file -> file.toString().endsWith(".tar.gz"))
                    .max(Comparator.comparingLong(file -> file.toFile().lastModified()))
                    .orElseThrow();
        }
    }

    /** Each option changes the collector's sizing, which the launcher's flags must not clash with. */
    @ParameterizedTest
    @ValueSource(strings = {"-XX:-UseAdaptiveSizePolicy", "-XX:MaxHeapFreeRatio=70"})
    void itRunsThroughALinkFromAPathWithSpacesAndNeedsNoBuildTool(String option, @TempDir Path folder)
            throws Exception {
        Path home = Files.createDirectory(folder.resolve("my programs"));
        Deployed.run(Map.of(), "tar", "-xzf", archive(), "-C", home, "--strip-components=1");
        Path bin = Files.createDirectory(folder.resolve("bin"));
        Files.createSymbolicLink(bin.resolve("kibitz"), home.resolve("bin/kibitz"));
        offer(bin, Path.of(System.getProperty("java.home"), "bin", "java"));
        for (String tool : List.of("bash", "dirname", "readlink", "sed")) {
            offer(bin, Needs.program(tool));
        }

        String options = "-XX:TieredStopAtLevel=1 " + option;
        JsonNode answer = Records.parse(new Launched(
                        List.of(bin.resolve("kibitz").toString(), "position", ITALIAN, "--engine", "none"),
                        Map.of("PATH", bin.toString(), "JAVA_HOME", "", "JAVA_OPTS", options),
                        "")
                .result());

        assertThat(answer.at("/features/legalMoves").asInt()).isEqualTo(31);
        assertThat(answer.at("/eval/tier").asText()).isEqualTo("classifier");
        assertThat(home.resolve("docs/deploy.md")).isRegularFile();
    }
}
