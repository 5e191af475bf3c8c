package org.kibitz.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;

/** PGN for the tests. */
final class Games {
    private Games() {}

    /** The bundled samples. */
    static String samples() throws IOException {
        try (InputStream in = Games.class.getResourceAsStream("/kibitz-samples.pgn")) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** A 5+2 game on a board, in which ply n takes n + 2 seconds. */
    static String blitz(String round, String moves, String result) {
        StringBuilder pgn = new StringBuilder("""
                [Event "Test"]
                [Round "%s"]
                [White "White player"]
                [Black "Black player"]
                [WhiteElo "2400"]
                [BlackElo "1200"]
                [WhiteTitle "IM"]
                [TimeControl "300+2"]
                [Result "%s"]

                """.formatted(round, result));
        int[] left = {300, 300};
        int ply = 0;
        for (String move : moves.split(" ")) {
            int side = ply++ % 2;
            left[side] -= ply;
            pgn.append(side == 0 ? (ply + 1) / 2 + ". " : "")
                    .append("%s {[%%clk 0:%02d:%02d]} ".formatted(move, left[side] / 60, left[side] % 60));
        }
        return pgn.append(result).append("\n\n").toString();
    }
}
