package org.kibitz.engine;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The machine that an engine is looked for on.
 *
 * @param os and {@code arch} as Java names them
 * @param usualFolders where package managers put programs, which a service's PATH often lacks
 */
public record HostSystem(String os, String arch, Path home, Map<String, String> environment, List<Path> usualFolders) {

    public static HostSystem current() {
        return new HostSystem(
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Path.of(System.getProperty("user.home")),
                System.getenv(),
                Stream.of("/usr/games", "/opt/homebrew/bin", "/usr/local/bin", "/home/linuxbrew/.linuxbrew/bin")
                        .map(Path::of)
                        .toList());
    }

    boolean isWindows() {
        return os.toLowerCase(Locale.ROOT).startsWith("windows");
    }

    public boolean isMac() {
        return os.toLowerCase(Locale.ROOT).startsWith("mac");
    }

    Path cacheFolder() {
        return folder("XDG_CACHE_HOME").orElseGet(this::platformCache).resolve("kibitz");
    }

    /** Where Kibitz keeps a Stockfish that it fetched itself. */
    public Path cachedStockfish() {
        return cacheFolder().resolve("engine").resolve(fileName("stockfish"));
    }

    /** Looks on the PATH, then in the usual folders. */
    public Optional<Path> program(String name) {
        String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
        List<Path> folders = new ArrayList<>();
        Arrays.stream(path.split(File.pathSeparator))
                .forEach(entry -> absolute(entry).ifPresent(folders::add));
        folders.addAll(usualFolders);
        return folders.stream()
                .map(folder -> folder.resolve(fileName(name)))
                .filter(HostSystem::isProgram)
                .findFirst();
    }

    /** The words that start a program at this much lower priority; none where there is no {@code nice}. */
    List<String> nice(int steps) {
        return program("nice")
                .map(path -> List.of(path.toString(), "-n", String.valueOf(steps)))
                .orElse(List.of());
    }

    static boolean isProgram(Path file) {
        return Files.isRegularFile(file) && Files.isExecutable(file);
    }

    private String fileName(String program) {
        return isWindows() && !program.endsWith(".exe") ? program + ".exe" : program;
    }

    private Path platformCache() {
        if (isWindows()) {
            return folder("LOCALAPPDATA").orElse(home.resolve("AppData").resolve("Local"));
        }
        Path base = folder("HOME").orElse(home);
        return isMac() ? base.resolve("Library").resolve("Caches") : base.resolve(".cache");
    }

    private Optional<Path> folder(String variable) {
        return absolute(environment.getOrDefault(variable, ""));
    }

    private static Optional<Path> absolute(String text) {
        try {
            return Optional.of(Path.of(text)).filter(Path::isAbsolute);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
