package org.kibitz.training.boost;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.pgn.PgnReader;
import picocli.CommandLine;

/** Random legal games in which strong players move quickly, and everyone thinks longest on each fifth move. */
public final class MadeGames {
    public static final int PLIES = 40;

    private MadeGames() {}

    public static String pgn(int number, int baseSeconds, int increment) {
        Random random = new Random(number * 7919L);
        boolean strong = number % 2 == 0;
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT, """
                [Site "https://lichess.org/g%07d"]
                [White "White player %1$d"]
                [Black "Black player %1$d"]
                [WhiteElo "%d"]
                [BlackElo "%2$d"]
                [TimeControl "%d+%d"]

                """, number, (strong ? 2000 : 1200) + random.nextInt(100), baseSeconds, increment));
        Position position = Position.initial();
        int[] clocks = {baseSeconds, baseSeconds};
        for (int ply = 0; ply < PLIES && !position.legalMoves().isEmpty(); ply++) {
            List<Move> moves = position.legalMoves();
            Move move = moves.get(random.nextInt(moves.size()));
            int think = ((ply / 2 % 5 == 4 ? 8 : 1) * (strong ? 1 : 3) + random.nextInt(3)) * baseSeconds / 300;
            int left = ply < 2 ? baseSeconds : Math.max(0, clocks[ply % 2] - think) + increment;
            clocks[ply % 2] = left;
            text.append(ply % 2 == 0 ? (ply / 2 + 1) + ". " : "").append(San.write(position, move));
            text.append(String.format(Locale.ROOT, " {[%%clk %d:%02d:%02d]} ", left / 3600, left / 60 % 60, left % 60));
            position = position.play(move);
        }
        return text.append("*\n\n").toString();
    }

    public static Game game(String pgn) {
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(pgn.getBytes(StandardCharsets.UTF_8)), "made")) {
            return new Game(reader.next(), "0".repeat(64));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path write(Path file, int from, int to, IntFunction<String> pgn) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, IntStream.range(from, to).mapToObj(pgn).collect(Collectors.joining()));
    }

    /** A data folder of blitz games. */
    public static void writeData(Path folder) throws IOException {
        write(folder.resolve("lichess/clocks-train.pgn.zst"), 0, 300, number -> pgn(number, 300, 0));
        write(folder.resolve("lichess/clocks-test.pgn.zst"), 300, 330, number -> pgn(number, 300, 0));
        write(folder.resolve("broadcasts/round.pgn"), 400, 410, number -> pgn(number, 5400, 30));
    }

    /** Runs a command, and gives what it printed as its result. What it throws is passed on. */
    public static String run(Job job, Object... words) throws IOException {
        StringWriter out = new StringWriter();
        new CommandLine(job)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(new StringWriter()))
                .parseArgs(Arrays.stream(words).map(String::valueOf).toArray(String[]::new));
        job.call();
        return out.toString();
    }

    /** The number in a column of the first table row that starts with these words; the name is column 0. */
    public static double figure(String tables, String row, int column) {
        String line = tables.lines()
                .filter(each -> each.startsWith("| " + row))
                .findFirst()
                .orElseThrow();
        return Double.parseDouble(line.split("\\|")[column + 1].replaceAll("[ ,s%]", ""));
    }
}
