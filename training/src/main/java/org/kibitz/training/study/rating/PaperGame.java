package org.kibitz.training.study.rating;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.Ratings;
import org.kibitz.events.Side;
import org.kibitz.training.boost.Game;

/**
 * A row of the paper's Table 2, read from the paper's text, since the games are not ours to ship.
 *
 * @param expected and {@code actual} are the paper's columns of those names
 */
record PaperGame(Game game, Side side, int expected, int actual) {
    private static final Pattern ROW = Pattern.compile("(1\\. [^\t]+)\t(White|Black)\t(\\d{1,4})\t(\\d{1,4})\\s*");

    /** The rest of a row that a page break cut. */
    private static final Pattern REST = Pattern.compile("(\\d+\\. [^\t]+)\t+\\s*");

    static List<PaperGame> read(Path paper) throws IOException {
        List<String[]> rows = new ArrayList<>();
        for (String line : Files.readAllLines(paper)) {
            Matcher row = ROW.matcher(line);
            Matcher rest = REST.matcher(line);
            if (row.matches()) {
                rows.add(new String[] {row.group(1), row.group(2), row.group(3), row.group(4)});
            } else if (rest.matches() && !rows.isEmpty()) {
                rows.get(rows.size() - 1)[0] += " " + rest.group(1);
            }
        }
        if (rows.isEmpty()) {
            throw new IllegalArgumentException(
                    paper + " has no row of Table 2: moves, side, expected and actual, apart by tabs.");
        }
        List<PaperGame> games = new ArrayList<>();
        for (String[] row : rows) {
            games.add(new PaperGame(
                    game(row[0], paper + ", game " + (games.size() + 1)),
                    Side.valueOf(row[1].toUpperCase(Locale.ROOT)),
                    Integer.parseInt(row[2]),
                    Integer.parseInt(row[3])));
        }
        return games;
    }

    /** The print has castling without its hyphens, a space before a check, and 1-1 for a draw. */
    private static Game game(String printed, String name) throws IOException {
        String moves = printed.replace("OOO", "O-O-O")
                .replace("OO", "O-O")
                .replace(" +", "+")
                .replace("1-1", "1/2-1/2");
        String pgn = "[Site \"" + Ratings.AGAINST_COMPUTER + "\"]\n\n" + moves + "\n";
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(pgn.getBytes(StandardCharsets.UTF_8)), name)) {
            PgnGame game = requireNonNull(reader.next());
            if (game.error() != null) {
                throw new IllegalArgumentException(game.error());
            }
            return new Game(game, "");
        }
    }
}
