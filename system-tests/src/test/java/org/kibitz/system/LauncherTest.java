package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.testing.Needs;

/** The {@code kibitz} script, with a Java that prints its arguments. */
class LauncherTest {
    private Path folder;
    private Path application;

    @BeforeEach
    void install(@TempDir Path temporary) throws IOException {
        Needs.program("bash");
        folder = temporary.toRealPath();
        program("a jre/bin/java", "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
        application = program("my kibitz/lib/quarkus-run.jar", "");
    }

    private Path program(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.setPosixFilePermissions(
                Files.writeString(file, text), PosixFilePermissions.fromString("rwx------"));
    }

    private Path launcher(String name) throws IOException {
        return program(name, Files.readString(Needs.root().resolve("kibitz")));
    }

    private Launched launch(Path script, String options) throws IOException {
        return new Launched(
                List.of(script.toString(), "analyse", "two words", ""),
                Map.of(
                        "JAVA_HOME",
                        folder.resolve("a jre").toString(),
                        "JAVA_OPTS",
                        options,
                        "JAVA_TOOL_OPTIONS",
                        "",
                        "JDK_JAVA_OPTIONS",
                        ""),
                "");
    }

    @Test
    void itFindsItsJarThroughLinksAndPassesEveryWordOn() throws Exception {
        launcher("my kibitz/bin/kibitz");
        Files.createSymbolicLink(folder.resolve("current"), Path.of("my kibitz/bin"));
        Path relative = Files.createSymbolicLink(folder.resolve("first"), Path.of("current/kibitz"));
        Path absolute = Files.createSymbolicLink(folder.resolve("second"), relative);

        assertThat(launch(absolute, "-Xmx1g *").result().lines())
                .contains("-Dai.djl.offline=true")
                .endsWith("-Xmx1g", "*", "-jar", application.toString(), "analyse", "two words", "");
    }

    @Test
    void theUsersCollectorReplacesItsOwn() throws Exception {
        Path script = launcher("my kibitz/bin/kibitz");

        assertThat(launch(script, "-XX:+UseZGC").result().lines())
                .filteredOn(flag -> flag.matches("-XX:\\+Use.*GC"))
                .containsExactly("-XX:+UseZGC");
    }

    @Test
    void aServiceInAnImageExitsWhenOutOfMemory() throws Exception {
        assertThat(launch(launcher("my kibitz/bin/kibitz-service"), "").result())
                .contains("-XX:+ExitOnOutOfMemoryError");
    }

    @Test
    void aCopyOutsideItsFolderSaysWhatToDo() throws Exception {
        Launched copy = launch(launcher("elsewhere/kibitz"), "");

        assertThat(copy.status()).isEqualTo(2);
        assertThat(copy.err()).contains("quarkus-run.jar is missing", "link to it");
    }

    @Test
    void anOldJavaIsRefusedByItsVersion() throws Exception {
        program("a jre/release", "JAVA_VERSION=\"1.8.0_452\"\n");
        Launched old = launch(launcher("my kibitz/bin/kibitz"), "");

        assertThat(old.status()).isEqualTo(2);
        assertThat(old.err()).contains("is Java 8. Install Java 17 or later");
    }
}
