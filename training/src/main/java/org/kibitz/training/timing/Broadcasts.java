package org.kibitz.training.timing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;

/** The over-the-board files. */
public final class Broadcasts {
    public static final String FOLDER = "broadcasts";
    public static final List<String> HELD_OUT = List.of("lichess-candidates-2024.pgn", "lichess-uzchess-2025.pgn");

    private Broadcasts() {}

    /** Up to {@code limit} games of the PGN files that lie directly in the folder and are not held out. */
    public static List<Game> training(Path folder, int limit, Consumer<String> report) throws IOException {
        Map<String, Game> games = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(".pgn") && !HELD_OUT.contains(name)) {
                    Games.read(file, limit, game -> true, report).forEach(game -> games.put(game.digest(), game));
                }
            }
        }
        return games.values().stream().limit(limit).toList();
    }
}
