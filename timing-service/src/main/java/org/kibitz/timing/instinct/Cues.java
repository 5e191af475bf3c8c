package org.kibitz.timing.instinct;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import org.kibitz.chess.Attacks;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.chess.feature.Exchange;
import org.kibitz.chess.feature.Material;
import org.kibitz.models.trees.inputs.Threats;

/** Reads the {@link Cue}s of a position and its moves, as the side to move sees the board. */
public final class Cues {
    /** The rows of weights that there are. */
    public static final int ROWS = Cue.ROWS;

    private static final Role[] ROLES = Role.values();
    private static final int MOST = 9;

    private final Position position;
    private final Trail trail;
    private final Color own;
    private final Color enemy;
    private final int flip;
    private final int material;
    private final long guarded;
    private final int[] losses = new int[64];
    private final int[] contests = new int[64];
    private int worst = Squares.NONE;
    private int nextWorst = Squares.NONE;

    public Cues(Position position, Trail trail) {
        this.position = position;
        this.trail = trail;
        own = position.turn();
        enemy = own.opposite();
        flip = own == Color.WHITE ? 0 : 56;
        material = Material.total(position);
        guarded = position.attacked(enemy);
        Arrays.fill(contests, -1);
        for (long left = position.pieces(own) & ~position.pieces(Role.KING) & guarded; left != 0; left &= left - 1) {
            int square = Squares.first(left);
            int attacker = cheapest(position.attackers(square, enemy));
            int cost = attacker >= Role.KING.ordinal() ? MOST : ROLES[attacker].value();
            losses[square] = Math.max(0, role(square).value() - (position.attackers(square, own) == 0 ? 0 : cost));
            if (losses[square] > loss(worst)) {
                nextWorst = worst;
                worst = square;
            } else if (losses[square] > loss(nextWorst)) {
                nextWorst = square;
            }
        }
    }

    /** The rows that hold for every move. */
    public int[] ofBoard() {
        int[] rows = new int[Long.bitCount(position.occupied()) + 6];
        int at = 0;
        for (long left = position.occupied(); left != 0; left &= left - 1) {
            int square = Squares.first(left);
            int side = Squares.contains(position.pieces(own), square) ? 0 : 6;
            rows[at++] = Cue.MAN.row((side + role(square).ordinal()) * 64 + (square ^ flip));
        }
        int lead = 2 * Material.of(position, own) - material;
        Role last = trail.to() == Squares.NONE ? null : position.roleAt(trail.to());
        rows[at++] = Cue.IN_CHECK.row(position.isCheck() ? 1 : 0);
        rows[at++] = Cue.MATERIAL.row(Math.min(15, material / 5));
        rows[at++] = Cue.LEAD.row(7 + held(lead, 7));
        rows[at++] = Cue.MOVE_NUMBER.row(Math.min(19, position.fullmoveNumber() / 2));
        rows[at++] = Cue.LOOT.row(Threats.to(enemy, position).worst());
        rows[at] = Cue.LAST_MOVE.row(last == null ? 0 : (last.ordinal() + 1) * 64 + (trail.to() ^ flip));
        return rows;
    }

    /** The rows of one legal move. */
    public int[] of(Move move) {
        int from = move.from();
        int to = move.to();
        Role mover = role(from);
        int role = mover.ordinal();
        boolean castles = position.isCastling(move);
        int taken = worthTaken(position, move);
        int gain = Squares.contains(guarded, to) ? Exchange.gain(position, move) : taken;
        long occupied = (position.occupied() ^ Squares.bit(from)) | Squares.bit(to);
        long reach = castles ? 0 : Attacks.of(own, requireNonNullElse(move.promotion(), mover), to, occupied);
        long reached = position.attacksFrom(from);
        long free = ~position.pieces(own);
        int king = position.king(enemy);
        int stage = role * 3 + Math.min(2, material / 30);
        int check = (Squares.contains(reach, king) ? 2 : 0) + (gain >= 0 ? 1 : 0);
        int again = from != trail.ownTo() ? 0 : to == trail.ownFrom() ? 2 : 1;
        int[] rows = new int[Cue.OF_A_MOVE];
        set(rows, Cue.TARGET, stage * 64 + (to ^ flip));
        set(rows, Cue.ORIGIN, stage * 64 + (from ^ flip));
        set(rows, Cue.PATH, (from ^ flip) * 64 + (to ^ flip));
        set(rows, Cue.VICTIM, role * 10 + taken);
        set(rows, Cue.EXCHANGE, 2 * (MOST + held(gain, MOST)) + Math.min(1, taken));
        set(rows, Cue.ESCAPE, role * 10 + losses[from]);
        set(rows, Cue.RESCUE, rescue(from == worst ? nextWorst : worst, to, reach & ~reached));
        set(rows, Cue.RECAPTURE, 2 * trail.captured() + (to == trail.to() ? 1 : 0));
        set(rows, Cue.CHECK, role * 4 + check);
        set(rows, Cue.THREAT, threat(mover, reach & ~reached));
        set(rows, Cue.SAME_MAN, role * 3 + again);
        set(rows, Cue.NEAR_LAST_MOVE, distance(to, trail.to()) * 8 + distance(from, trail.to()));
        set(rows, Cue.NEAR_ENEMY_KING, (role * 8 + distance(to, king)) * 8 + distance(from, king));
        set(rows, Cue.NEAR_OWN_KING, role * 8 + distance(to, position.king(own)));
        set(rows, Cue.MOBILITY, role * 17 + 8 + held(Long.bitCount(reach & free) - Long.bitCount(reached & free), 8));
        set(rows, Cue.TARGET_CONTEST, contest(to));
        set(rows, Cue.ORIGIN_CONTEST, contest(from));
        set(rows, Cue.FILE, (role * 4 + file(mover, to)) * 8 + Squares.rank(to ^ flip));
        set(rows, Cue.KING_ATTACK, role * 5 + Math.min(4, Long.bitCount(reach & Attacks.king(king))));
        Role promotion = move.promotion();
        set(rows, Cue.SPECIAL, castles ? (to > from ? 7 : 6) : promotion == null ? 0 : promotion.ordinal());
        return rows;
    }

    static int worthTaken(Position position, Move move) {
        return position.isCapture(move)
                ? requireNonNullElse(position.roleAt(move.to()), Role.PAWN).value()
                : 0;
    }

    /** What another man stands to lose, and whether the move guards him, shields him or takes his attacker. */
    private int rescue(int victim, int to, long newlyReached) {
        if (victim == Squares.NONE) {
            return 0;
        }
        long attackers = position.attackers(victim, enemy);
        int how = Squares.contains(newlyReached, victim) ? 1 : 0;
        if (Squares.contains(attackers, to)) {
            how = 3;
        } else if (attackers != 0 && Squares.contains(Attacks.between(Squares.first(attackers), victim), to)) {
            how = 2;
        }
        return losses[victim] * 4 + how;
    }

    /** The most that the move threatens to win, how many men it hits, and whether the one that just moved is one. */
    private int threat(Role mover, long newlyReached) {
        long targets = newlyReached & position.pieces(enemy) & ~position.pieces(Role.KING);
        int cost = mover == Role.KING ? MOST : mover.value();
        int most = 0;
        for (long left = targets; left != 0; left &= left - 1) {
            int square = Squares.first(left);
            most = Math.max(most, role(square).value() - (Squares.contains(guarded, square) ? cost : 0));
        }
        boolean hitsLast = trail.to() != Squares.NONE && Squares.contains(targets, trail.to());
        return (most * 3 + Math.min(2, Long.bitCount(targets))) * 2 + (hitsLast ? 1 : 0);
    }

    /** How many men of each side bear on a square, and the cheapest enemy among them. */
    private int contest(int square) {
        if (contests[square] < 0) {
            long enemies = position.attackers(square, enemy);
            int friends = Math.min(3, Long.bitCount(position.attackers(square, own)));
            contests[square] = (friends * 4 + Math.min(3, Long.bitCount(enemies))) * 7 + cheapest(enemies);
        }
        return contests[square];
    }

    /** For a pawn, whether it is passed and has a neighbour; for a piece, whose pawns stand on the file. */
    private int file(Role mover, int square) {
        int number = Squares.file(square);
        long ownLane = Squares.onFile(number);
        long enemyLane = ownLane;
        if (mover == Role.PAWN) {
            ownLane = Squares.onFile(Math.max(0, number - 1)) | Squares.onFile(Math.min(7, number + 1));
            long ahead = own == Color.WHITE ? -256L << (square & 56) : (1L << (square & 56)) - 1;
            enemyLane = (enemyLane | ownLane) & ahead;
            ownLane &= ~Squares.onFile(number);
        }
        return ((position.pieces(own, Role.PAWN) & ownLane) == 0 ? 0 : 2)
                + ((position.pieces(enemy, Role.PAWN) & enemyLane) == 0 ? 0 : 1);
    }

    /** A role's ordinal, or one past the king's if there are no men. */
    private int cheapest(long men) {
        int role = 0;
        while (role < ROLES.length && (men & position.pieces(ROLES[role])) == 0) {
            role++;
        }
        return role;
    }

    private int loss(int square) {
        return square == Squares.NONE ? 0 : losses[square];
    }

    private Role role(int square) {
        return requireNonNull(position.roleAt(square));
    }

    private static void set(int[] rows, Cue cue, int value) {
        rows[cue.ordinal()] = cue.row(value);
    }

    private static int held(int value, int limit) {
        return Math.max(-limit, Math.min(limit, value));
    }

    private static int distance(int a, int b) {
        return b == Squares.NONE
                ? 7
                : Math.max(Math.abs(Squares.file(a) - Squares.file(b)), Math.abs(Squares.rank(a) - Squares.rank(b)));
    }
}
