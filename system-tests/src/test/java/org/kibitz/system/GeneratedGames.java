package org.kibitz.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.San;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;

/** Finished online blitz games with ratings and clocks, the same ones in every run. */
final class GeneratedGames {
    static final int FEWEST_PLIES = 40;

    private static final int BASE_SECONDS = 180;
    private static final int INCREMENT_SECONDS = 2;
    private static final List<String> RESULTS = List.of("1-0", "0-1", "1/2-1/2");
    private static final String TAGS = """
            [Event "Rated blitz game"]
            [Site "https://lichess.org/g%07d"]
            [UTCDate "2024.01.01"]
            [UTCTime "%02d:%02d:00"]
            [White "White"]
            [Black "Black"]
            [WhiteElo "%d"]
            [BlackElo "%d"]
            [TimeControl "%d+%d"]
            [Result "%s"]

            """;

    private final Random random = new Random(1);
    private int number;

    PgnGame next() throws IOException {
        int length = FEWEST_PLIES + 1 + random.nextInt(20);
        int[] clocks = {BASE_SECONDS, BASE_SECONDS};
        StringBuilder moves = new StringBuilder();
        Position position = Position.initial();
        int ply = 0;
        for (; ply < length && !position.legalMoves().isEmpty(); ply++) {
            Move move = choose(position);
            int side = ply % 2;
            // Lichess starts each clock after its player's first move.
            clocks[side] += ply < 2 ? 0 : INCREMENT_SECONDS - random.nextInt(8);
            moves.append(side == 0 ? ply / 2 + 1 + ". " : "").append(San.write(position, move));
            moves.append(String.format(Locale.ROOT, " {[%%clk 0:%02d:%02d]} ", clocks[side] / 60, clocks[side] % 60));
            position = position.play(move);
        }
        if (ply < FEWEST_PLIES || position.isStalemate()) {
            return next();
        }
        String result = RESULTS.get(position.isCheckmate() ? (ply + 1) % 2 : random.nextInt(RESULTS.size()));
        return parse(tags(result) + moves + result);
    }

    private String tags(String result) {
        number++;
        int elo = 1200 + random.nextInt(1000);
        return String.format(
                Locale.ROOT,
                TAGS,
                number,
                number / 60,
                number % 60,
                elo,
                elo + random.nextInt(100),
                BASE_SECONDS,
                INCREMENT_SECONDS,
                result);
    }

    /** A random move among those that gain the most material, so that games are not decided within a few moves. */
    private Move choose(Position position) {
        List<Move> moves = new ArrayList<>(position.legalMoves());
        Collections.shuffle(moves, random);
        return Collections.max(moves, Comparator.comparingInt(move -> gain(position, move)));
    }

    /** Takes a mate in one. Otherwise what the move captures, less the most that a reply captures. */
    private static int gain(Position position, Move move) {
        Position after = position.play(move);
        if (after.isCheckmate()) {
            return Integer.MAX_VALUE;
        }
        int lost = after.legalMoves().stream()
                .mapToInt(reply -> captured(after, reply))
                .max()
                .orElse(0);
        return captured(position, move) - lost;
    }

    private static int captured(Position position, Move move) {
        Role role = position.roleAt(move.to());
        return role != null && position.isCapture(move) ? role.value() : 0;
    }

    private static PgnGame parse(String pgn) throws IOException {
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(pgn.getBytes(UTF_8)), "generated")) {
            return reader.next();
        }
    }
}
