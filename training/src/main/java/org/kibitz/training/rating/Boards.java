package org.kibitz.training.rating;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kibitz.events.GameIds;
import org.kibitz.events.Side;
import org.kibitz.rating.move.MoveReader;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.boost.Weighted;

/** The over-the-board games with both FIDE ratings. A sixth of the players are held out, with every game that they play. */
record Boards(List<Game> training, List<Game> test) {
    static final String FOLDER = "broadcasts";

    private static final int HELD_OUT = 6;
    private static final int BAND = 200;

    /** A game that stands in several files, or in several snapshots of one, counts once, at its longest. */
    static Boards read(Path folder, Consumer<String> report) throws IOException {
        Map<String, Game> games = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".pgn"))
                    .sorted()
                    .toList()) {
                for (Game game : Games.read(file, Integer.MAX_VALUE, Track::counts, report)) {
                    String opening = game.pgn().moves().stream()
                            .limit(Track.FEWEST_PLIES)
                            .map(move -> move.move().toString())
                            .collect(Collectors.joining());
                    games.merge(
                            name(game, Side.WHITE) + "/" + name(game, Side.BLACK) + "/" + opening,
                            game,
                            BinaryOperator.maxBy(Comparator.comparingInt(
                                    each -> each.pgn().moves().size())));
                }
            }
        }
        List<Game> all = games.values().stream()
                .sorted(Comparator.comparing(Game::digest))
                .toList();
        Predicate<Game> held = game -> heldOut(game, Side.WHITE) || heldOut(game, Side.BLACK);
        return new Boards(
                all.stream().filter(held.negate()).toList(),
                all.stream().filter(held).toList());
    }

    static boolean heldOut(Game game, Side side) {
        return Math.floorMod(GameIds.digest(name(game, side)).hashCode(), HELD_OUT) == 0;
    }

    /** The name's words in alphabetical order, since files differ in where they put the surname. */
    static String name(Game game, Side side) {
        String name = String.valueOf(game.pgn().tag(side == Side.WHITE ? "White" : "Black"));
        return Pattern.compile("[^\\p{L}\\d]+")
                .splitAsStream(name.toLowerCase(Locale.ROOT))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    /** Broadcasts are mostly of masters, so a rare level counts for more: nearly as much as a common one. */
    List<Lesson> lessons(MoveReader reader) {
        Map<Integer, Long> counts =
                training.stream().collect(Collectors.groupingBy(Boards::band, Collectors.counting()));
        return Weighted.evenly(training).stream()
                .map(game -> game.weighing(Math.pow(10.0 + counts.getOrDefault(band(game.game()), 0L), -0.75)))
                .map(game -> Lesson.of(game, reader, true))
                .toList();
    }

    private static int band(Game game) {
        return (int) game.meanRating() / BAND;
    }
}
