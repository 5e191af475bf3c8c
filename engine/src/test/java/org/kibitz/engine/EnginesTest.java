package org.kibitz.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.testing.Scripts;

class EnginesTest {
    @TempDir
    Path home;

    private HostSystem host() {
        return new HostSystem(
                "Linux", "amd64", home, Map.of("PATH", home.resolve("bin").toString()), List.of(home.resolve("games")));
    }

    @Test
    void autoPrefersThePathThenTheUsualFoldersThenTheCache() throws IOException {
        assertThat(Engines.find("auto", host())).isEmpty();
        for (String folder : List.of(".cache/kibitz/engine", "games", "bin")) {
            Path program = Scripts.engine(home.resolve(folder).resolve("stockfish"), Scripts.ANSWER);
            assertThat(Engines.find("auto", host())).contains(program);
        }
        assertThat(Engines.find("none", host())).isEmpty();
    }

    @Test
    void anEngineIsNamedByItsPathOrItsName() throws IOException {
        Path program = Scripts.engine(home.resolve("bin/my engine"), Scripts.ANSWER);
        assertThat(Engines.find(program.toString(), host())).contains(program);
        assertThat(Engines.find("my engine", host())).contains(program);
    }

    @Test
    void whatIsNoEngineIsRefusedWithItsCause() throws IOException {
        Map.of(
                        " ",
                        "setting is empty",
                        "absent",
                        "no engine at absent",
                        Files.writeString(home.resolve("text"), "text").toString(),
                        "not an executable file",
                        Scripts.write(home.resolve("quits"), "exit 7").toString(),
                        "not a working UCI engine: it ended with status 7")
                .forEach((setting, cause) -> assertThatThrownBy(() -> Engines.find(setting, host()))
                        .isInstanceOf(EngineException.class)
                        .hasMessageContaining(cause));
    }

    @Test
    void theCacheIsWhereThePlatformKeepsIt() {
        assertThat(new HostSystem("Mac OS X", "aarch64", home, Map.of(), List.of()).cacheFolder())
                .isEqualTo(home.resolve("Library/Caches/kibitz"));
        assertThat(new HostSystem("Linux", "amd64", home, Map.of("XDG_CACHE_HOME", home + "/other"), List.of())
                        .cacheFolder())
                .isEqualTo(home.resolve("other/kibitz"));
    }
}
