package org.kibitz.eval;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.kibitz.chess.Fen;
import org.kibitz.chess.FenException;
import org.kibitz.engine.RootPosition;
import org.kibitz.eval.EvalRequest.Node;
import org.kibitz.events.PlyRecord;

/** Reads the positions of a run of moves, each of them once. For one thread. */
final class EvalRequests {
    private final Map<String, Node> byFen = new HashMap<>();

    static Node node(RootPosition root) {
        return new Node(root, SolvedPosition.of(root.position()));
    }

    /** @throws IllegalArgumentException naming the field that cannot be read */
    EvalRequest of(PlyRecord move) {
        Node before = read("fenBefore", move.fenBefore());
        Node after = read("fen", move.fen());
        if (move.repetition() != null) {
            before = inGame(before, move, RootPosition::before);
            after = inGame(after, move, RootPosition::after);
        }
        return move.resultSignal()
                ? new EvalRequest(null, null, after, move.listed(), move.clocks())
                : new EvalRequest(before, move.uci(), after, move.listed(), move.clocks());
    }

    private Node read(String field, String fen) {
        try {
            return byFen.computeIfAbsent(fen, text -> node(RootPosition.of(Fen.parse(text))));
        } catch (FenException e) {
            throw new IllegalArgumentException(field + ": " + e.getMessage(), e);
        }
    }

    private static Node inGame(Node node, PlyRecord move, Function<PlyRecord, RootPosition> root) {
        try {
            return new Node(root.apply(move), node.exact());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("repetition: " + e.getMessage(), e);
        }
    }
}
