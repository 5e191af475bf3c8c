package org.kibitz.system;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.assertj.core.api.Assertions;
import org.kibitz.testing.Needs;

/** The last release's application, to test upgrades against. */
final class Release {
    static final String COMMIT = "dc6f701";

    private static final String JAR = "cli/target/quarkus-app/quarkus-run.jar";
    private static final String BUILD = """
            set -eo pipefail
            rm -rf "$1" && mkdir -p "$1"
            git -C "$2" archive "$3" | tar -x -C "$1"
            cd "$1" && ./mvnw -B -q -Dquick -DskipTests -Dmaven.test.skip -Dservices.skip -Darchive.skip package
            touch built
            """;

    private Release() {}

    /**
     * From the built checkout that {@code -Dkibitz.release} names, or else built once from Git into the user's cache.
     * Empty if the clone lacks that commit, or with {@code -Dkibitz.release=none}.
     */
    static Optional<Path> jar() throws Exception {
        String named = System.getProperty("kibitz.release");
        if (named != null) {
            return named.equals("none") ? Optional.empty() : Optional.of(Path.of(named, JAR));
        }
        Path cache = Path.of(System.getProperty("user.home"), ".cache", "kibitz-release", COMMIT);
        String root = Needs.root().toString();
        if (!Files.exists(cache.resolve("built"))) {
            if (bash("git -C \"$1\" cat-file -e \"$2\"", root, COMMIT, "").status() != 0) {
                return Optional.empty();
            }
            Launched build = bash(BUILD, cache.toString(), root, COMMIT);
            Assertions.assertThat(build.status(Duration.ofMinutes(20)))
                    .as("%s%s", build.out(), build.err())
                    .isZero();
        }
        return Optional.of(cache.resolve(JAR));
    }

    private static Launched bash(String script, String first, String second, String third) throws Exception {
        return new Launched(List.of("bash", "-c", script, "bash", first, second, third), Map.of(), "");
    }
}
