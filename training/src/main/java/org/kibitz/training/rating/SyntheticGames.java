package org.kibitz.training.rating;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.rating.RatingNetworks.Context;
import org.kibitz.training.label.Labels;

/** Games between {@link SyntheticPlayer}s. Each is played once, and kept in a folder. */
record SyntheticGames(Path folder, ExampleReader reader) {
    /** One game in so many is also shown as if played over the board. */
    private static final int ALSO_OVER_THE_BOARD = 4;

    /** With an engine, {@code count} probed games; in any case as many of random moves, which need none. */
    List<Example> examples(int count, long seed, @Nullable Labels labels) throws IOException {
        List<Example> examples = new ArrayList<>();
        for (int number = 0; number < count; number++) {
            Random random = new Random(new SplittableRandom(-((seed << 32) + number)).nextLong());
            Random players = new Random(new SplittableRandom((seed << 32) + number).nextLong());
            SyntheticPlayer white = SyntheticPlayer.draw(players);
            SyntheticPlayer black = SyntheticPlayer.draw(players);
            if (labels != null && !(white.equals(SyntheticPlayer.SPARRING) && black.equals(white))) {
                List<Move> moves = game(seed + "-" + number, white, black, labels, players);
                examples.add(example(white, black, moves, false, labels));
                if (number % ALSO_OVER_THE_BOARD == 0) {
                    examples.add(example(white, black, moves, true, labels));
                }
            }
            examples.add(example(
                    SyntheticPlayer.RANDOM,
                    SyntheticPlayer.RANDOM,
                    randomMoves(random),
                    number % ALSO_OVER_THE_BOARD == 0,
                    null));
        }
        return examples;
    }

    private Example example(
            SyntheticPlayer white, SyntheticPlayer black, List<Move> moves, boolean board, @Nullable Labels labels) {
        return new Example(
                white.level(),
                black.level(),
                new Context(null, board),
                reader.read(moves, board, labels),
                Collections.nCopies(moves.size(), null));
    }

    private List<Move> game(String name, SyntheticPlayer white, SyntheticPlayer black, Labels labels, Random random)
            throws IOException {
        Path file = Files.createDirectories(folder).resolve(name + ".txt");
        if (!Files.exists(file)) {
            List<String> lines = new ArrayList<>();
            Position position = Position.initial();
            for (Move move : white.play(black, labels, random)) {
                lines.add(Uci.write(position, move));
                position = position.play(move);
            }
            Files.move(Files.write(folder.resolve(name + ".part"), lines), file);
        }
        List<Move> moves = new ArrayList<>();
        Position position = Position.initial();
        for (String uci : Files.readAllLines(file)) {
            moves.add(Uci.parse(position, uci));
            position = position.play(moves.get(moves.size() - 1));
        }
        return moves;
    }

    private static List<Move> randomMoves(Random random) {
        List<Move> moves = new ArrayList<>();
        Position position = Position.initial();
        for (List<Move> legal = position.legalMoves();
                moves.size() < 50 && !legal.isEmpty();
                legal = position.legalMoves()) {
            moves.add(legal.get(random.nextInt(legal.size())));
            position = position.play(moves.get(moves.size() - 1));
        }
        return moves;
    }
}
