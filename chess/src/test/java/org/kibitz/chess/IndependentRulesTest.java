package org.kibitz.chess;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wolfraam.chessgame.ChessGame;
import io.github.wolfraam.chessgame.notation.NotationType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.chess.RandomGames.Ply;
import org.kibitz.testing.Needs;

class IndependentRulesTest {
    @Test
    void randomGamesAgreeWithTheChessgameLibrary() {
        Random random = new Random(1);
        for (int i = 0; i < 30; i++) {
            ChessGame other = new ChessGame();
            for (Ply ply : RandomGames.play(Position.initial(), random, 200)) {
                Position position = ply.before();
                assertThat(other.getFen()).startsWith(Fen.write(position).split(" ")[0]);
                assertThat(position.isCheck()).isEqualTo(other.isKingAttacked());
                assertThat(position.legalMoves().stream()
                                .map(m -> Uci.write(position, m))
                                .sorted()
                                .toList())
                        .as("%s", position)
                        .isEqualTo(other.getLegalMoves().stream()
                                .map(m -> other.getNotation(NotationType.UCI, m))
                                .sorted()
                                .toList());
                var move = other.getMove(NotationType.UCI, Uci.write(position, ply.move()));
                assertThat(San.write(position, ply.move()))
                        .as("%s", position)
                        .isEqualTo(other.getNotation(NotationType.SAN, move));
                other.playMove(move);
            }
        }
    }

    @Test
    void randomGamesAgreeWithStockfishPerftInBothVariants(@TempDir Path folder) throws Exception {
        List<Position> positions =
                RandomGames.mixed(2, 40, 120).stream().map(Ply::before).toList();
        assertThat(positions)
                .anyMatch(p -> p.isChess960() && p.legalMoves().stream().anyMatch(p::isCastling));
        List<Map<String, Long>> expected = stockfishPerft(positions, folder);
        assertThat(expected).hasSameSizeAs(positions);
        for (int i = 0; i < positions.size(); i++) {
            Position position = positions.get(i);
            Map<String, Long> replies = position.legalMoves().stream()
                    .collect(
                            Collectors.toMap(m -> Uci.write(position, m), m -> RandomGames.perft(position.play(m), 1)));
            assertThat(replies).as("%s", position).isEqualTo(expected.get(i));
        }
    }

    private static List<Map<String, Long>> stockfishPerft(List<Position> positions, Path folder)
            throws IOException, InterruptedException {
        String script = positions.stream()
                .map(p -> "setoption name UCI_Chess960 value " + p.isChess960() + "\nposition fen " + Fen.write(p)
                        + "\ngo perft 2\n")
                .collect(Collectors.joining());
        Path output = folder.resolve("out");
        Process engine = new ProcessBuilder(Needs.stockfish().toString())
                .redirectInput(Files.writeString(folder.resolve("in"), script + "quit\n")
                        .toFile())
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(engine.waitFor(3, TimeUnit.MINUTES)).isTrue();
        } finally {
            engine.destroyForcibly();
        }
        List<Map<String, Long>> answers = new ArrayList<>();
        Map<String, Long> answer = new TreeMap<>();
        for (String line : Files.readAllLines(output)) {
            if (line.matches("[a-h][1-8][a-h][1-8][qrbn]?: \\d+")) {
                answer.put(line.split(": ")[0], Long.valueOf(line.split(": ")[1]));
            } else if (line.startsWith("Nodes searched")) {
                answers.add(answer);
                answer = new TreeMap<>();
            }
        }
        return answers;
    }
}
