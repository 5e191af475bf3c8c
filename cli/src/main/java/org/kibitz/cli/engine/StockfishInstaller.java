package org.kibitz.cli.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.common.utils.Utils;
import org.kibitz.chess.Position;
import org.kibitz.engine.EngineException;
import org.kibitz.engine.Engines;
import org.kibitz.engine.HostSystem;
import org.kibitz.engine.UciEngine;

/**
 * Gets Stockfish into Kibitz's cache. The program appears there in one step, and only once it has made a search, so
 * neither a crash nor a second Kibitz doing the same can leave a broken one.
 */
public final class StockfishInstaller {
    private final Path target;
    private final Consumer<String> progress;

    private StockfishInstaller(Path target, Consumer<String> progress) {
        this.target = target;
        this.progress = progress;
    }

    /**
     * As {@link Engines#find}, but where {@code auto} finds nothing it downloads Stockfish, without root. If that fails
     * too the result is empty, and the caller shows {@link Engines#NOT_FOUND}.
     *
     * @param progress takes a line for the user at each step of a download
     */
    public static Optional<Path> findOrInstall(String setting, Consumer<String> progress) {
        HostSystem host = HostSystem.current();
        return findOrInstall(setting, progress, host, sources(host));
    }

    static Optional<Path> findOrInstall(
            String setting, Consumer<String> progress, HostSystem host, List<StockfishSource> sources) {
        Optional<Path> found = Engines.find(setting, host);
        return found.isEmpty() && setting.equals(Engines.AUTO)
                ? new StockfishInstaller(host.cachedStockfish(), progress).install(sources)
                : found;
    }

    /** Debian's comes first, as the models were trained with a build of Debian's. */
    static List<StockfishSource> sources(HostSystem host) {
        List<StockfishSource> sources = new ArrayList<>();
        if (!host.isMac() && host.program("apt-get").isPresent()) {
            sources.add(new DebianPackage(host));
        }
        if (host.program("brew").isPresent()) {
            sources.add(new HomebrewBottle(host));
        }
        sources.addAll(OfficialRelease.suiting(host));
        return sources;
    }

    /** Takes the first source that works, and reports why each one before it did not. */
    Optional<Path> install(List<StockfishSource> sources) {
        for (StockfishSource source : sources) {
            progress.accept("Getting Stockfish from " + source.name() + "...");
            try {
                progress.accept(install(source) + " is now at " + target + ".");
                return Optional.of(target);
            } catch (IOException | EngineException e) {
                progress.accept("Could not use " + source.name() + ": " + e.getMessage());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            }
        }
        return Optional.empty();
    }

    private String install(StockfishSource source) throws IOException, InterruptedException {
        Path scratch = newScratchFolder();
        try {
            Path program = source.fetch(scratch);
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
        try {
            Utils.delete(folder.toFile());
        } catch (IOException e) {
            progress.accept("Could not delete " + folder + ", which is no longer needed.");
        }
    }
}
