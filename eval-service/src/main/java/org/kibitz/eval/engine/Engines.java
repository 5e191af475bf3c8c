package org.kibitz.eval.engine;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds the engine that a setting names: {@code auto}, {@code none} or a program. */
public final class Engines {
    public static final String AUTO = "auto";
    public static final String NONE = "none";

    /** What to tell a user when {@code auto} finds nothing. */
    public static final String NOT_FOUND = "Stockfish not found, so Kibitz runs on its classifier alone. Install it"
            + " (apt install stockfish, brew install stockfish, or from stockfishchess.org) or pass --engine PATH.";

    private Engines() {}

    /**
     * Empty for {@code none}, and for {@code auto} where there is no Stockfish on the PATH, in Debian's or Homebrew's
     * folders, or in Kibitz's cache. A program that the setting names is started once, to see that it is an engine.
     *
     * @throws EngineException if the setting names something that is not a UCI engine
     */
    public static Optional<Path> find(String setting) {
        return find(setting, Host.current());
    }

    /**
     * As {@link #find}, but where {@code auto} finds nothing it downloads Stockfish into Kibitz's cache, without root.
     * If that fails too the result is empty, and the caller shows {@link #NOT_FOUND}.
     *
     * @param progress takes a line for the user at each step of a download
     */
    public static Optional<Path> findOrInstall(String setting, Consumer<String> progress) {
        Host host = Host.current();
        return findOrInstall(setting, progress, host, Installer.supplies(host));
    }

    /** Kibitz's folder in the user's cache. It may not exist yet. */
    public static Path cacheFolder() {
        return Host.current().cacheFolder();
    }

    static Optional<Path> find(String setting, Host host) {
        return switch (setting) {
            case NONE -> Optional.empty();
            case AUTO ->
                host.program("stockfish")
                        .or(() -> Optional.of(host.cachedStockfish()).filter(Host::isProgram));
            default -> Optional.of(checked(named(setting, host)));
        };
    }

    static Optional<Path> findOrInstall(String setting, Consumer<String> progress, Host host, List<Supply> supplies) {
        Optional<Path> found = find(setting, host);
        return found.isEmpty() && setting.equals(AUTO)
                ? new Installer(host.cachedStockfish(), progress).install(supplies)
                : found;
    }

    private static Path named(String setting, Host host) {
        if (setting.isBlank()) {
            throw new EngineException("The engine setting is empty. Give auto, none or the path of a UCI engine.");
        }
        try {
            Path path = Path.of(setting);
            return path.getParent() == null && !Files.exists(path)
                    ? host.program(setting).orElse(path)
                    : path;
        } catch (InvalidPathException e) {
            throw new EngineException("The engine setting is not a path: " + e.getReason() + ".", e);
        }
    }

    private static Path checked(Path program) {
        if (!Files.exists(program)) {
            throw new EngineException("There is no engine at " + program + ".");
        }
        if (!Host.isProgram(program)) {
            throw new EngineException("The engine " + program + " is not an executable file.");
        }
        UciEngine.start(program).close();
        return program.toAbsolutePath();
    }
}
