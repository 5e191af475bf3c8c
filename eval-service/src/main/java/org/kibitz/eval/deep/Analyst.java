package org.kibitz.eval.deep;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.eval.EngineScale;
import org.kibitz.eval.Exact;
import org.kibitz.eval.WinPercent;
import org.kibitz.eval.Worth;
import org.kibitz.eval.engine.DeepResult;
import org.kibitz.eval.engine.DeepSearcher;
import org.kibitz.events.Deep;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;

/** Takes a deep look at one position at a time, with an engine of its own. */
public final class Analyst implements AutoCloseable {
    /** Fewer would see no more than the quick search. */
    public static final long MIN_NODES = 10_000;

    /** About half an hour. */
    public static final long MAX_NODES = 1_000_000_000;

    private final DeepSearcher engine;
    private final EngineScale scale;

    public Analyst(DeepSearcher engine, EngineScale scale) {
        this.engine = engine;
        this.scale = scale;
    }

    /** @throws IllegalArgumentException naming {@code what} if the budget is out of range */
    public static long checked(long nodes, long most, String what) {
        if (nodes < MIN_NODES || nodes > most) {
            throw new IllegalArgumentException(
                    what + " must be from " + MIN_NODES + " to " + most + " nodes, not " + nodes);
        }
        return nodes;
    }

    /**
     * The look after a move, with its verdict on that move. The engine's own first choice loses nothing, whatever the
     * next search makes of it.
     */
    public static Deep judged(Deep before, PlyRecord move, Deep after) {
        double loss = move.uci().equals(before.bestMove())
                ? 0
                : WinPercent.loss(
                        move.color() == Side.WHITE ? Color.WHITE : Color.BLACK,
                        before.winPercent(),
                        after.winPercent());
        return new Deep(
                after.depth(),
                after.nodes(),
                after.cp(),
                after.mate(),
                after.bestMove(),
                after.winPercent(),
                after.lines(),
                WinPercent.judgement(loss),
                WinPercent.accuracy(loss),
                loss,
                after.outcome());
    }

    /** Null once it is no longer wanted. It has no judgement. */
    @Nullable
    Deep look(Position position, long nodes, BooleanSupplier wanted) {
        Exact exact = Exact.of(position);
        if (exact != null) {
            List<Move> moves = exact.line();
            return deep(
                    0, 0, exact.worth(), moves.isEmpty() ? List.of() : List.of(line(position, moves, exact.worth())));
        }
        DeepResult result = engine.search(position, nodes, wanted);
        if (result == null) {
            return null;
        }
        List<Deep.Line> lines = result.variations().stream()
                .map(each -> line(position, each.moves(), Worth.of(each.line(), position.turn(), scale)))
                .toList();
        return deep(result.depth(), nodes, Worth.of(result.variations().get(0).line(), position.turn(), scale), lines);
    }

    @Override
    public void close() {
        engine.close();
    }

    private static Deep deep(int depth, long nodes, Worth worth, List<Deep.Line> lines) {
        String best = lines.isEmpty() ? null : lines.get(0).uci();
        return new Deep(
                depth, nodes, worth.cp(), worth.mate(), best, worth.winPercent(), lines, null, null, null, null);
    }

    private static Deep.Line line(Position start, List<Move> moves, Worth worth) {
        List<String> san = new ArrayList<>();
        Position position = start;
        for (Move move : moves) {
            san.add(San.write(position, move));
            position = position.play(move);
        }
        return new Deep.Line(worth.cp(), worth.mate(), Uci.write(start, moves.get(0)), san);
    }
}
