package org.kibitz.models.classifier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.kibitz.chess.Attacks;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.chess.feature.Exchange;

/** The moves that {@link Tactics} tries, the most promising first. */
final class Candidates {
    private static final int SKIP = Integer.MIN_VALUE;

    private Candidates() {}

    /** Captures and queenings that lose nothing and take more than {@code needed}. */
    static List<Move> captures(Position position, int needed) {
        Color us = position.turn();
        long seventh = position.pieces(us, Role.PAWN) & Squares.onRank(us == Color.WHITE ? 6 : 1);
        long victims = position.pieces(us.opposite()) & position.attacked(us);
        if (victims == 0 && seventh == 0) {
            return List.of();
        }
        long origins = position.pieces(us) & ~seventh;
        if ((Attacks.king(position.king(us)) & victims) == 0) {
            origins &= ~position.pieces(Role.KING);
        }
        List<Move> moves = position.legalMoves(origins, victims);
        if (seventh != 0) {
            moves.addAll(position.legalMoves(seventh, -1L));
        }
        return ranked(moves, move -> {
            int taken = taken(position, move);
            int gain = taken <= needed || underpromotes(move) ? -1 : Exchange.gain(position, move);
            return gain < 0 ? SKIP : 4 * gain + taken;
        });
    }

    /** All moves: good captures, then flights of attacked men, then moves to safe squares. */
    static List<Move> defences(Position position) {
        long attacked = position.attacked(position.turn().opposite());
        return ranked(position.legalMoves(), move -> {
            if (underpromotes(move)) {
                return SKIP;
            }
            if (taken(position, move) > 0) {
                int gain = Exchange.gain(position, move);
                return gain < 0 ? gain : 20 + gain;
            }
            int value = role(position, move).value();
            if (Squares.contains(attacked, move.to())) {
                return -value;
            }
            return Squares.contains(attacked, move.from()) ? value : 0;
        });
    }

    /** Checks; and unless {@code onlyChecks}, captures, discoveries and safe attacks on a dearer or loose piece. */
    static List<Move> threats(Position position, boolean onlyChecks) {
        Color us = position.turn();
        Color them = us.opposite();
        long king = position.pieces(them, Role.KING);
        long pieces = onlyChecks ? 0 : position.pieces(them) & ~position.pieces(Role.PAWN) & ~king;
        long loose = pieces == 0 ? 0 : pieces & ~position.attacked(them);
        long queens = pieces & position.pieces(Role.QUEEN);
        long majors = queens | (pieces & position.pieces(Role.ROOK));
        long screens = screens(position, king | queens | loose);
        return ranked(position.legalMoves(), move -> {
            if (underpromotes(move) || position.isCastling(move)) {
                return SKIP;
            }
            Role role = Objects.requireNonNullElse(move.promotion(), role(position, move));
            long reach = Attacks.of(us, role, move.to(), position.occupied() ^ Squares.bit(move.from()));
            if ((reach & king) != 0) {
                return 20 + Exchange.gain(position, move);
            }
            long prey = loose
                    | switch (role) {
                        case PAWN -> pieces;
                        case KNIGHT, BISHOP -> majors;
                        case ROOK -> queens;
                        default -> 0L;
                    };
            boolean capture = !onlyChecks && position.isCapture(move);
            boolean discovers = Squares.contains(screens, move.from());
            if (!capture && !discovers && (reach & prey) == 0) {
                return SKIP;
            }
            int gain = Exchange.gain(position, move);
            return gain < 0 && !(capture && discovers)
                    ? SKIP
                    : gain + 3 * Long.bitCount(reach & prey) + (capture ? 4 : 0);
        });
    }

    /** The mover's men that alone stand between one of its sliders and a target. */
    private static long screens(Position position, long targets) {
        long ours = position.pieces(position.turn());
        long queens = position.pieces(Role.QUEEN);
        long screens = 0;
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int target = Squares.first(rest);
            long sliders = ours
                    & ((Attacks.bishop(target, 0) & (position.pieces(Role.BISHOP) | queens))
                            | (Attacks.rook(target, 0) & (position.pieces(Role.ROOK) | queens)));
            for (; sliders != 0; sliders &= sliders - 1) {
                long between = Attacks.between(target, Squares.first(sliders)) & position.occupied();
                screens |= Long.bitCount(between) == 1 ? between : 0;
            }
        }
        return screens & ours;
    }

    private static Role role(Position position, Move move) {
        return Objects.requireNonNull(position.roleAt(move.from()));
    }

    private static boolean underpromotes(Move move) {
        return move.promotion() != null && move.promotion() != Role.QUEEN;
    }

    private static int taken(Position position, Move move) {
        int promotion = move.promotion() == null ? 0 : move.promotion().value() - 1;
        return position.isCapture(move)
                ? promotion
                        + Objects.requireNonNullElse(position.roleAt(move.to()), Role.PAWN)
                                .value()
                : promotion;
    }

    private static List<Move> ranked(List<Move> moves, ToIntFunction<Move> promise) {
        int[] keys = new int[moves.size()];
        int count = 0;
        for (int i = 0; i < keys.length; i++) {
            int score = promise.applyAsInt(moves.get(i));
            if (score != SKIP) {
                keys[count++] = (-score << 16) | i;
            }
        }
        Arrays.sort(keys, 0, count);
        List<Move> ranked = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            ranked.add(moves.get(keys[i] & 0xFFFF));
        }
        return ranked;
    }
}
