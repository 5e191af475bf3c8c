package org.kibitz.models.classifier;

import java.util.List;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.feature.Material;

/**
 * A tiny alpha-beta search that counts only material, to settle pending captures, forks and short mates before the
 * network looks at a position. One instance serves one position, within a fixed number of moves played.
 */
final class Tactics {
    static final int MATE = 200;

    private static final int INFINITE = MATE + 1;
    private static final int CAPTURE_PLIES = 8;
    private static final int THREAT_BUDGET = 160;
    private static final int CAPTURE_BUDGET = 400;
    /** The cost, in the depth of {@link #attack}, of a check; any other threat costs all that is left. */
    private static final int CHECK = 1;

    private static final int THREAT_DEPTH = 2;

    /** A material balance for the side to move, and the position in which it is reached. */
    record Line(int value, Position end) {
        Line negated() {
            return new Line(-value, end);
        }
    }

    private int played;

    static int balance(Position position) {
        int difference = Material.difference(position);
        return position.turn() == Color.WHITE ? difference : -difference;
    }

    /** The balance once the captures worth making are made. */
    Line captures(Position position) {
        return captures(position, -INFINITE, INFINITE, CAPTURE_PLIES);
    }

    /** What the side to move can force by threats, or else what it can keep of {@code settled} in the face of threats. */
    Line threats(Position position, Line settled) {
        Line kept = position.isCheck() ? settled : defend(position, settled, -INFINITE, INFINITE, 0);
        return attack(position, kept, -INFINITE, INFINITE, THREAT_DEPTH);
    }

    private Line captures(Position position, int alpha, int beta, int plies) {
        Line standing = new Line(balance(position), position);
        boolean check = position.isCheck();
        if (plies == 0 || played > CAPTURE_BUDGET || (!check && standing.value >= beta)) {
            return standing;
        }
        Line best = check ? new Line(-MATE, position) : standing;
        for (Move move :
                check ? Candidates.defences(position) : Candidates.captures(position, alpha - standing.value)) {
            Line line = captures(play(position, move), -beta, -Math.max(alpha, best.value), plies - 1);
            if (-line.value > best.value) {
                best = line.negated();
            }
            if (best.value >= beta || (check && !position.isCapture(move) && best.value >= standing.value)) {
                break;
            }
        }
        return best;
    }

    /** Tries to better {@code floor} with a forcing move that the opponent must answer. */
    private Line attack(Position position, Line floor, int alpha, int beta, int depth) {
        Line best = floor;
        if (depth == 0 || best.value >= beta || played > THREAT_BUDGET) {
            return best;
        }
        for (Move move : Candidates.threats(position, depth < THREAT_DEPTH)) {
            Position next = play(position, move);
            int bound = -Math.max(alpha, best.value);
            Line hope = captures(next, -beta, bound, CAPTURE_PLIES);
            Line line = defend(next, hope, -beta, bound, next.isCheck() ? depth - CHECK : 0);
            if (-line.value > best.value) {
                best = line.negated();
            }
            if (best.value >= beta || played > THREAT_BUDGET) {
                break;
            }
        }
        return best;
    }

    /** Looks for a move that really gets {@code hope}, which assumed that the side to move may stand still. */
    private Line defend(Position position, Line hope, int alpha, int beta, int depth) {
        if (hope.value <= alpha || (depth == 0 && position.isCheck())) {
            return hope;
        }
        int enough = Math.min(hope.value, beta);
        List<Move> moves = Candidates.defences(position);
        Line best = moves.isEmpty() ? hope : new Line(-INFINITE, position);
        for (Move move : moves) {
            Position next = play(position, move);
            int bound = -Math.max(alpha, best.value);
            Line line = attack(next, captures(next, -enough, bound, CAPTURE_PLIES), -enough, bound, depth);
            if (-line.value >= enough || played > THREAT_BUDGET) {
                return hope;
            }
            if (-line.value > best.value) {
                best = line.negated();
            }
        }
        return best;
    }

    private Position play(Position position, Move move) {
        played++;
        return position.play(move);
    }
}
