package org.kibitz.training.timing.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.San;
import org.kibitz.models.trees.inputs.Threats;

/** Six plies of common openings, then two quiet ones by chance, so that thousands of starts differ. */
final class Openings {
    private static final List<String> LINES = List.of(
            "e4 e5 Nf3 Nc6 Bb5 Nf6",
            "e4 e5 Nf3 Nc6 Bc4 Bc5",
            "e4 e5 Nf3 Nc6 Nc3 Nf6",
            "e4 e5 Nc3 Nf6 g3 Bc5",
            "e4 c5 Nf3 d6 Nc3 Nf6",
            "e4 c5 Nf3 Nc6 Bb5 g6",
            "e4 c5 Nc3 Nc6 g3 g6",
            "e4 c5 Nf3 e6 d3 Nc6",
            "e4 e6 d4 d5 e5 c5",
            "e4 e6 d4 d5 exd5 exd5",
            "e4 c6 d4 d5 e5 Bf5",
            "e4 d6 d4 Nf6 Nc3 g6",
            "e4 d5 exd5 Qxd5 Nc3 Qa5",
            "d4 d5 c4 e6 Nc3 Nf6",
            "d4 d5 c4 c6 Nf3 Nf6",
            "d4 d5 Bf4 Nf6 e3 e6",
            "d4 Nf6 c4 e6 Nc3 Bb4",
            "d4 Nf6 c4 e6 Nf3 b6",
            "d4 Nf6 c4 g6 Nc3 Bg7",
            "d4 Nf6 c4 e6 g3 d5",
            "d4 f5 g3 Nf6 Bg2 e6",
            "c4 e5 Nc3 Nf6 Nf3 Nc6",
            "c4 c5 Nc3 Nc6 g3 g6",
            "Nf3 d5 g3 Nf6 Bg2 c6");

    private static final int PLIES_BY_CHANCE = 2;
    private static final int ATTEMPTS = 100;

    private final Random random;
    private final List<String> order = new ArrayList<>(LINES);
    private final Set<List<Move>> used = new HashSet<>();
    private int given;

    Openings(long seed) {
        random = new Random(seed);
        Collections.shuffle(order, random);
    }

    List<Move> next() {
        String line = order.get(given++ % order.size());
        List<Move> moves = vary(line);
        for (int attempt = 0; attempt < ATTEMPTS && !used.add(moves); attempt++) {
            moves = vary(line);
        }
        return moves;
    }

    private List<Move> vary(String line) {
        List<Move> moves = new ArrayList<>();
        Position position = Position.initial();
        for (String san : line.split(" ", -1)) {
            Move move = San.parse(position, san);
            moves.add(move);
            position = position.play(move);
        }
        for (int ply = 0; ply < PLIES_BY_CHANCE; ply++) {
            List<Move> quiet = quiet(position);
            Move move = quiet.get(random.nextInt(quiet.size()));
            moves.add(move);
            position = position.play(move);
        }
        return moves;
    }

    /** Moves of pawns and minor pieces that take nothing, give no check and leave no man hanging; else any. */
    private static List<Move> quiet(Position position) {
        long light = position.pieces(Role.PAWN) | position.pieces(Role.KNIGHT) | position.pieces(Role.BISHOP);
        List<Move> quiet = position.legalMoves(light, ~position.occupied()).stream()
                .filter(move -> !position.play(move).isCheck()
                        && Threats.to(position.turn(), position.play(move)).hanging() == 0)
                .toList();
        return quiet.isEmpty() ? position.legalMoves() : quiet;
    }
}
