package org.kibitz.training.study.timing;

import ai.djl.ndarray.NDManager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Side;
import org.kibitz.timing.plan.Control;
import org.kibitz.training.DataOptions;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Games;
import org.kibitz.training.boost.Sample;
import org.kibitz.training.network.Djl;
import org.kibitz.training.timing.DataFiles;
import org.kibitz.training.timing.MoveRow;

/** Trains variations of the paper's model as they are asked for, each colour on its own good results. */
public final class Networks implements AutoCloseable {
    public static final int USUAL_EPOCHS = 4;

    /** Three minutes and sudden death, as in the paper. */
    static final Control CONTROL = new Control(180_000, 0);

    private final DataOptions data;
    private final int epochs;
    private final long seed;
    private final Consumer<String> progress;
    private final List<Sample> white = new ArrayList<>();
    private final List<Sample> black = new ArrayList<>();
    private final Map<Design, NetworkPair> trained = new HashMap<>();
    private @Nullable NDManager manager;

    public Networks(DataOptions data, int epochs, long seed, Consumer<String> progress) {
        this.data = data;
        this.epochs = epochs;
        this.seed = seed;
        this.progress = progress;
    }

    static List<Game> games(Path file, Consumer<String> progress) throws IOException {
        return Games.read(
                file,
                Integer.MAX_VALUE,
                game -> game.rated() && CONTROL.toString().equals(game.pgn().tag("TimeControl")),
                progress);
    }

    /** Null where the move's clock or time is unknown. */
    static @Nullable Sample sample(Game game, MoveRow move) {
        if (move.clockBeforeMs() == null || move.spentMs() == null) {
            return null;
        }
        float[] row = PaperInput.row(
                game.rating(Side.WHITE), game.rating(Side.BLACK), move.position(), (double) move.clockBeforeMs());
        return new Sample(row, move.spentMs() / 1000.0, 1);
    }

    public NetworkPair of(Design design) throws IOException {
        if (manager == null) {
            read();
            manager = Djl.newManager();
        }
        NDManager arrays = manager;
        return trained.computeIfAbsent(design, key -> {
            progress.accept("Training: " + design.label());
            return new NetworkPair(
                    new PaperNetwork(arrays, design, white, epochs, seed),
                    new PaperNetwork(arrays, design, black, epochs, seed));
        });
    }

    int moves(Side side) {
        return (side == Side.WHITE ? white : black).size();
    }

    /** White learns from its wins, and Black from its wins and draws. */
    private void read() throws IOException {
        Path file = data.file(DataFiles.TRAIN);
        for (Game game : games(file, progress)) {
            Side learner = "1-0".equals(game.pgn().result()) ? Side.WHITE : Side.BLACK;
            for (MoveRow move : MoveRow.of(game.line())) {
                Sample sample = move.side() == learner && game.pgn().result() != null ? sample(game, move) : null;
                if (sample != null) {
                    (learner == Side.WHITE ? white : black).add(sample);
                }
            }
        }
        if (white.isEmpty() || black.isEmpty()) {
            throw new IllegalArgumentException(
                    "The network needs rated " + CONTROL + " games that White won and did not win, in " + file + ".");
        }
    }

    @Override
    public void close() {
        if (manager != null) {
            manager.close();
        }
    }
}
