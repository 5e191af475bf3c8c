package org.kibitz.testing;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** Things outside the checkout that a test needs. Without one the test skips with a reason, or fails under CI=true. */
public final class Needs {
    private Needs() {}

    /** The checkout's top folder. */
    public static Path root() {
        return Path.of(System.getProperty("kibitz.root", "..")).toAbsolutePath().normalize();
    }

    /** A file or folder of the real games kept beside the checkout, such as {@code lichess/clocks-test.pgn.zst}. */
    public static Path data(String relative) {
        Path path = root().resolveSibling("shared").resolve("data").resolve(relative);
        return require(Optional.of(path).filter(Files::exists), "the data file ../shared/data/" + relative);
    }

    public static Path stockfish() {
        return program("stockfish");
    }

    /** The first of these programs that is on the PATH or in Debian's games folder. */
    public static Path program(String... names) {
        Optional<Path> found = Stream.concat(
                        Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator)),
                        Stream.of("/usr/games"))
                .flatMap(folder -> Arrays.stream(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        return require(found, "the program " + names[0]);
    }

    private static Path require(Optional<Path> found, String what) {
        return found.orElseGet(() -> "true".equals(System.getenv("CI"))
                ? Assertions.fail("CI must provide " + what)
                : Assumptions.abort("needs " + what));
    }
}
