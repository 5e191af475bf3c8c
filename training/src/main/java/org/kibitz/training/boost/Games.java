package org.kibitz.training.boost;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;

/** Reads a data file as a stream, so memory grows only with the games that are kept. */
public final class Games {
    private static final Comparator<Game> ORDER =
            Comparator.comparing((Game game) -> !game.random()).thenComparing(Game::digest);

    private Games() {}

    /**
     * The first {@code limit} wanted games in a fixed shuffled order, those sampled at random first. A game that is
     * there twice counts once, and one with a fault is reported and left out.
     */
    public static List<Game> read(Path file, int limit, Predicate<Game> wanted, Consumer<String> report)
            throws IOException {
        TreeSet<Game> kept = new TreeSet<>(ORDER);
        try (PgnReader reader = PgnReader.open(file)) {
            for (PgnGame pgn = reader.next(); pgn != null; pgn = reader.next()) {
                if (pgn.error() != null) {
                    report.accept("Left out " + pgn.error());
                } else if (!pgn.moves().isEmpty()) {
                    Game game = new Game(pgn, digest(pgn));
                    if (wanted.test(game) && kept.add(game) && kept.size() > limit) {
                        kept.pollLast();
                    }
                }
            }
        }
        return List.copyOf(kept);
    }

    /** As {@link #read}, for a file that must hold a game with both ratings. */
    public static List<Game> rated(Path file, int limit, Consumer<String> report) throws IOException {
        List<Game> games = read(file, limit, Game::rated, report);
        if (games.isEmpty()) {
            throw new IllegalArgumentException(file + " has no game with moves, WhiteElo and BlackElo.");
        }
        return games;
    }

    /** A Lichess game is known by its address, and any other by its players and moves. */
    private static String digest(PgnGame pgn) {
        String site = String.valueOf(pgn.tag("Site"));
        String identity = site.matches("https://lichess\\.org/\\w{8}")
                ? site
                : pgn.moves().stream()
                        .map(move -> move.move().from() + "-" + move.move().to())
                        .collect(Collectors.joining(" ", pgn.tag("White") + "\n" + pgn.tag("Black") + "\n", ""));
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(identity.getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(hash);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
