package org.kibitz.eval.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kibitz.chess.Position;

/**
 * Gets Stockfish into Kibitz's cache. The program appears there in one step, and only once it has made a search, so
 * neither a crash nor a second Kibitz doing the same can leave a broken one.
 */
final class Installer {
    private final Path target;
    private final Consumer<String> progress;

    Installer(Path target, Consumer<String> progress) {
        this.target = target;
        this.progress = progress;
    }

    /** Debian's comes first, as the models were trained with a build of Debian's. */
    static List<Supply> supplies(Host host) {
        List<Supply> supplies = new ArrayList<>();
        if (!host.isMac() && host.program("apt-get").isPresent()) {
            supplies.add(new DebianPackage(host));
        }
        if (host.program("brew").isPresent()) {
            supplies.add(new HomebrewBottle(host));
        }
        supplies.addAll(OfficialRelease.suiting(host));
        return supplies;
    }

    /** Takes the first supply that works, and reports why each one before it did not. */
    Optional<Path> install(List<Supply> supplies) {
        for (Supply supply : supplies) {
            progress.accept("Getting Stockfish from " + supply.name() + "...");
            try {
                progress.accept(install(supply) + " is now at " + target + ".");
                return Optional.of(target);
            } catch (IOException | EngineException e) {
                progress.accept("Could not use " + supply.name() + ": " + e.getMessage());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            }
        }
        return Optional.empty();
    }

    private String install(Supply supply) throws IOException, InterruptedException {
        Path scratch = newScratchFolder();
        try {
            Path program = supply.fetch(scratch);
            if (!Files.isRegularFile(program) || !program.toFile().setExecutable(true, false)) {
                throw new IOException("it holds no " + scratch.relativize(program));
            }
            String name;
            try (UciEngine engine = UciEngine.start(program)) {
                // A build for a newer processor can get through the greeting.
                engine.search(Position.initial());
                name = engine.name();
            }
            Files.move(program, target, StandardCopyOption.ATOMIC_MOVE);
            return name;
        } finally {
            delete(scratch);
        }
    }

    private Path newScratchFolder() throws IOException {
        Path folder = target.toAbsolutePath().resolveSibling("");
        try {
            return Files.createTempDirectory(Files.createDirectories(folder), "download-");
        } catch (IOException e) {
            throw new IOException("cannot write to " + folder + " (set XDG_CACHE_HOME to move the cache)", e);
        }
    }

    private void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            progress.accept("Could not delete " + folder + ", which is no longer needed.");
        }
    }
}
