package org.kibitz.engine;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Finds the engine that a setting names: {@code auto}, {@code none} or a program. */
public final class Engines {
    /** The eval service and {@code /play} both read it. */
    public static final String SETTING = "kibitz.eval.engine";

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
        return find(setting, HostSystem.current());
    }

    /** Kibitz's folder in the user's cache. It may not exist yet. */
    public static Path cacheFolder() {
        return HostSystem.current().cacheFolder();
    }

    public static Optional<Path> find(String setting, HostSystem host) {
        return switch (setting) {
            case NONE -> Optional.empty();
            case AUTO ->
                host.program("stockfish")
                        .or(() -> Optional.of(host.cachedStockfish()).filter(HostSystem::isProgram));
            default -> Optional.of(checked(named(setting, host)));
        };
    }

    private static Path named(String setting, HostSystem host) {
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
        if (!HostSystem.isProgram(program)) {
            throw new EngineException("The engine " + program + " is not an executable file.");
        }
        UciEngine.start(program).close();
        return program.toAbsolutePath();
    }
}
