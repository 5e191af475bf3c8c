package org.kibitz.training.outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.kibitz.events.Side;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.training.DataOptions;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.corpus.Corpus;
import org.kibitz.training.corpus.CorpusGame;

/** Which finished games the outcome model learns from, and which it is tested on. */
record Shelves(DataOptions data, int limit, Consumer<String> report) {
    static final String ONLINE_TRAIN = "lichess/clocks-train.pgn.zst";
    static final String ONLINE_TEST = "lichess/clocks-test.pgn.zst";
    static final String BOARDS = "broadcasts";

    /** Whole events, of elite classical play. */
    static final List<String> HELD_OUT =
            List.of("dgt14-tata-steel-2017.pgn", "lichess-candidates-2024.pgn", "lichess-uzchess-2025.pgn");

    private static final int ACCOUNT_DRAW = 2;
    private static final int CLEAR_GAP = 150;

    List<Game> online(String file) throws IOException {
        return some(
                Games.read(data.file(file), limit, game -> FinishedGame.isFinished(game) && isFair(game), report),
                file);
    }

    /** From the PGN files that lie directly in the folder. A game that two of them hold counts once. */
    List<Game> boards(boolean heldOut) throws IOException {
        Map<String, Game> games = new TreeMap<>();
        try (Stream<Path> files = Files.list(data.file(BOARDS))) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(".pgn") && HELD_OUT.contains(name) == heldOut) {
                    Games.read(file, limit, FinishedGame::isFinished, report)
                            .forEach(game -> games.put(game.digest(), game));
                }
            }
        }
        return some(games.values().stream().limit(limit).toList(), heldOut ? String.join(", ", HELD_OUT) : BOARDS);
    }

    /** Classical games of every level alike, and as many others as a quarter of those. */
    static List<CorpusGame> allLevels(Supplier<Stream<CorpusGame>> source, int classical) {
        Supplier<Stream<CorpusGame>> finished = () -> source.get().filter(game -> game.whitePoints() >= 0);
        return Stream.concat(
                        Corpus.balanced(finished.get().filter(game -> game.tempo() == Tempo.CLASSICAL), classical)
                                .stream(),
                        finished.get()
                                .filter(game -> game.tempo() != Tempo.CLASSICAL)
                                .limit(classical / 4))
                .toList();
    }

    /**
     * The exports of single accounts repeat a few players' habits, so a third of them is enough. In their fast games a
     * clear favourite scores far less than in the random sample, which would teach that ratings hardly count.
     */
    private static boolean isFair(Game game) {
        if (!"account".equals(game.pgn().tag("Origin"))) {
            return true;
        }
        boolean fast = game.tempo() == Tempo.BULLET || game.tempo() == Tempo.BLITZ;
        int gap = Math.abs(game.rating(Side.WHITE) - game.rating(Side.BLACK));
        return game.lot(ACCOUNT_DRAW) < 1 / 3.0 && !(fast && gap >= CLEAR_GAP);
    }

    private static List<Game> some(List<Game> games, String where) {
        if (games.isEmpty()) {
            throw new IllegalArgumentException("There is no finished game in " + where + ".");
        }
        return games;
    }
}
