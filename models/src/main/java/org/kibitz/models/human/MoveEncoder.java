package org.kibitz.models.human;

import static java.lang.Long.bitCount;
import static org.kibitz.models.human.BoardView.bit;
import static org.kibitz.models.human.BoardView.centred;
import static org.kibitz.models.human.BoardView.distance;

import org.kibitz.chess.Attacks;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.chess.feature.Exchange;

/** Reads the {@link MoveFeature}s of one legal move, by comparing the positions before and after it. */
final class MoveEncoder {
    private static final Role[] ROLES = Role.values();

    private final int[] rows = new int[MoveFeature.COUNT];
    private final BoardView view;
    private final Move move;
    private final Position before;
    private final Position after;
    private final BoardThreats was;
    private final BoardThreats now;
    private final int from;
    private final int to;
    private final int role;
    private final int taken;
    private final int gain;
    /** 1 if the exchange on the target square loses nothing. */
    private final int sound;

    private final long reached;
    private final long reach;

    private MoveEncoder(BoardView view, Move move) {
        this.view = view;
        this.move = move;
        before = view.position;
        after = before.play(move);
        was = view.threats;
        now = new BoardThreats(after, view.own);
        from = move.from();
        to = before.isCastling(move) ? after.king(view.own) : move.to();
        role = view.role(from);
        taken = LastMoves.worthTaken(before, move);
        gain = Squares.contains(now.enemy.all, to) ? Exchange.gain(before, move) : taken;
        sound = gain >= 0 ? 1 : 0;
        reached = before.attacksFrom(from);
        reach = after.attacksFrom(to);
    }

    static int[] features(BoardView view, Move move) {
        MoveEncoder encoder = new MoveEncoder(view, move);
        encoder.squares();
        encoder.material();
        encoder.threats();
        encoder.contacts();
        encoder.surroundings();
        encoder.history();
        return encoder.rows;
    }

    private void squares() {
        int flip = view.flip;
        int ownKing = before.king(view.own);
        int enemyKing = before.king(view.enemy);
        int stage = view.material > 62 ? 2 : view.material > 30 ? 1 : 0;
        MoveFeature.TARGET.set(rows, (role * 3 + stage) * 64 + (to ^ flip));
        MoveFeature.ORIGIN.set(rows, (role * 3 + stage) * 64 + (from ^ flip));
        MoveFeature.DIRECTION.set(rows, (role * 15 + 7 + Squares.file(to) - Squares.file(from)) * 15 + ranks(from));
        int wings = Squares.file(ownKing) / 4 * 2 + Squares.file(enemyKing) / 4;
        MoveFeature.TARGET_BY_KINGS.set(rows, (role * 64 + (to ^ flip)) * 4 + wings);
        int files = Math.abs(Squares.file(to) - Squares.file(enemyKing));
        MoveFeature.NEAR_ENEMY_KING.set(rows, (role * 8 + files) * 15 + ranks(enemyKing));
        int nearer = centred(distance(from, ownKing) - distance(to, ownKing), 1);
        MoveFeature.NEAR_OWN_KING.set(rows, ((role * 8 + distance(to, ownKing)) * 3 + nearer) * 3 + stage);
        Role promotion = move.promotion();
        int castling = move.to() > from ? 7 : 6;
        MoveFeature.SPECIAL.set(rows, before.isCastling(move) ? castling : promotion == null ? 0 : promotion.ordinal());
    }

    private void material() {
        int captures = Math.min(1, taken);
        int others = now.loss(~Squares.bit(to));
        MoveFeature.VICTIM.set(rows, (role * 7 + (taken == 0 ? 6 : view.role(to))) * 3 + centred(gain, 1));
        MoveFeature.EXCHANGE.set(rows, (centred(gain, 9) * 2 + captures) * 5 + centred(view.lead / 2, 2));
        MoveFeature.ESCAPE.set(rows, (role * 10 + was.loss(Squares.bit(from))) * 2 + sound);
        MoveFeature.LOSS_LEFT.set(rows, (view.worstLoss * 10 + others) * 2 + (after.isCheck() ? 1 : 0));
        MoveFeature.LOSS_MADE.set(rows, now.loss(~was.hanging & ~Squares.bit(to)) * 10 + taken);
        MoveFeature.GAIN_FORGONE.set(rows, view.bestGain * 10 + Math.max(0, Math.min(9, gain)));
        MoveFeature.RECAPTURE.set(rows, (view.last.captured() * 2 + (to == view.last.to() ? 1 : 0)) * 6 + role);
    }

    private void threats() {
        long fresh = now.targets & ~was.targets;
        long hit = now.targets & reach;
        int check = !after.isCheck() ? 0 : replies();
        MoveFeature.CHECK.set(rows, (role * 7 + check) * 2 + sound);
        MoveFeature.THREAT.set(rows, ((now.gain(hit) * 3 + Math.min(2, bitCount(hit))) * 6 + role) * 2 + sound);
        int discovers = (after.checkers() & ~Squares.bit(to)) != 0 ? 2 : 0;
        MoveFeature.DISCOVERED_THREAT.set(rows, now.gain(fresh & ~reach) * 4 + discovers + trapsPiece(fresh));
        MoveFeature.SAFE_CHECKS.set(rows, (was.ownChecks * 5 + now.ownChecks) * 2 + sound);
        int flights = bitCount(now.own.king & ~after.pieces(view.own) & ~now.enemy.all);
        MoveFeature.ENEMY_SAFE_CHECKS.set(rows, (was.enemyChecks * 5 + now.enemyChecks) * 3 + Math.min(2, flights));
        MoveFeature.FORKS.set(rows, ((was.ownForks * 4 + now.ownForks) * 4 + was.enemyForks) * 4 + now.enemyForks);
        int pressure = centred(now.own.kingPressure - was.own.kingPressure, 3) * 7
                + centred(now.enemy.kingPressure - was.enemy.kingPressure, 3);
        MoveFeature.KING_PRESSURE.set(rows, pressure * 5 + Math.min(4, now.own.kingPressure / 2));
        int pins = centred(bitCount(after.pinned(view.own)) - bitCount(view.ownPinned), 1) * 3
                + centred(bitCount(after.pinned(view.enemy)) - bitCount(view.enemyPinned), 1);
        int hitsPinned = (reach & ~reached & view.enemyPinned) != 0 ? 1 : 0;
        int loose = bitCount(after.pieces(view.own) & ~now.own.all) - bitCount(before.pieces(view.own) & ~was.own.all);
        MoveFeature.PINS_AND_LOOSE_MEN.set(rows, (pins * 2 + hitsPinned) * 5 + centred(loose, 2));
    }

    private void contacts() {
        long friends = reach & ~reached & after.pieces(view.own);
        MoveFeature.ATTACKS.set(rows, role * 64 + roles(reach & after.pieces(view.enemy)));
        MoveFeature.DEFENDS.set(
                rows, (role * 32 + (roles(friends) & 31)) * 2 + ((friends & was.enemy.all) != 0 ? 1 : 0));
        MoveFeature.LINES_UP.set(rows, linesUp() * 2 + sound);
        MoveFeature.TARGET_ATTACKERS.set(rows, (role * 32 + now.enemy.kinds(to)) * 3 + count(now.own, to));
        MoveFeature.TARGET_DEFENDERS.set(rows, (role * 32 + now.own.kinds(to)) * 3 + count(now.enemy, to));
        MoveFeature.ORIGIN_ATTACKERS.set(rows, (role * 32 + was.enemy.kinds(from)) * 3 + count(was.own, from));
        MoveFeature.MOBILITY.set(
                rows,
                centred(now.own.mobility - was.own.mobility, 7) * 11
                        + centred(now.enemy.mobility - was.enemy.mobility, 5));
        int had = Math.min(8, bitCount(reached & ~before.pieces(view.own) & ~was.enemy.all));
        int has = Math.min(8, bitCount(reach & ~after.pieces(view.own) & ~now.enemy.all));
        MoveFeature.SAFE_SQUARES.set(rows, (role * 9 + had) * 9 + has);
    }

    private void surroundings() {
        long ownPawns = before.pieces(view.own, Role.PAWN) & ~Squares.bit(from);
        long enemyPawns = after.pieces(view.enemy, Role.PAWN);
        long file = Squares.onFile(Squares.file(to));
        int pawns = any(ownPawns & file) * 8
                + any(enemyPawns & file) * 4
                + any(ownPawns & BoardView.attackSpan(view.own, to)) * 2
                + any(enemyPawns & BoardView.attackSpan(view.enemy, to));
        MoveFeature.FILE.set(rows, (role * 8 + Squares.rank(to ^ view.flip)) * 16 + pawns);
        int inward = Squares.file(to) < 4 ? 1 : -1;
        MoveFeature.AHEAD_DIAGONALLY.set(rows, (role * 9 + view.near(to, inward, 1)) * 9 + view.near(to, -inward, 1));
        MoveFeature.AHEAD_AND_BEHIND.set(rows, (role * 9 + view.near(to, 0, 1)) * 9 + view.near(to, 0, -1));
        long originFile = Squares.onFile(Squares.file(from));
        int neighbours = any(ownPawns & originFile) * 32
                + any(enemyPawns & originFile) * 16
                + (view.near(to, 1, 0) == 1 || view.near(to, -1, 0) == 1 ? 8 : 0)
                + (view.near(to, 1, 0) == 5 || view.near(to, -1, 0) == 5 ? 4 : 0)
                + bit(was.own.pawns, from) * 2
                + any(enemyPawns & BoardView.attackSpan(view.enemy, from));
        MoveFeature.PAWN_NEIGHBOURS.set(rows, role * 64 + neighbours);
        int passed = towards(view.ownPassed & ~Squares.bit(from)) * 4 + towards(view.enemyPassed);
        MoveFeature.NEAR_PASSED_PAWN.set(rows, (role * 16 + passed) * 2 + bit(view.ownPassed, from));
    }

    private void history() {
        LastMoves last = view.last;
        long path = Attacks.between(from, to) | Squares.bit(to);
        MoveFeature.NEAR_LAST_MOVE.set(rows, distance(to, last.to()) * 8 + distance(from, last.to()));
        long lastTargets = view.lastReach & before.pieces(view.own);
        long leftUnguarded = last.to() == Squares.NONE || view.role(last.to()) == ROLES.length
                ? 0
                : Attacks.of(view.enemy, ROLES[view.role(last.to())], last.from(), before.occupied());
        int answer = bit(view.lastReach, from) * 32
                + bit(view.lastReach, to) * 16
                + bit(reach, last.to()) * 8
                + bit(path, last.from()) * 4
                + any(reach & ~reached & lastTargets) * 2
                + bit(leftUnguarded & ~view.lastReach, to);
        MoveFeature.ANSWERS_LAST_MOVE.set(rows, answer * 7 + (last.to() == Squares.NONE ? 6 : view.role(last.to())));
        int follows = 32;
        if (last.ownTo() != Squares.NONE) {
            long support = bit(before.pieces(view.own), last.ownTo()) == 1 ? before.attacksFrom(last.ownTo()) : 0;
            follows = (from == last.ownTo() ? 16 : 0)
                    + bit(path, last.ownFrom()) * 8
                    + bit(support, to) * 4
                    + Math.min(3, distance(to, last.ownTo()));
        }
        MoveFeature.FOLLOWS_OWN_MOVE.set(rows, role * 33 + follows);
    }

    /** For a check: 1 if it mates, 2 to 5 for so many replies and one, and 6 if the best reply looks like a capture. */
    private int replies() {
        int replies = after.legalMoves().size();
        return replies > 1 && (now.hanging & Squares.bit(to)) != 0 ? 6 : 1 + Math.min(4, replies);
    }

    /** 1 if one of these enemy pieces has no safe square. */
    private int trapsPiece(long targets) {
        for (long left = targets & ~after.pieces(Role.PAWN); left != 0; left &= left - 1) {
            if ((after.attacksFrom(Squares.first(left)) & ~after.pieces(view.enemy) & ~now.own.all) == 0) {
                return 1;
            }
        }
        return 0;
    }

    /** For a bishop, rook or queen: the dearest enemy piece that it sees through one man, and that man's role. */
    private int linesUp() {
        if (role < Role.BISHOP.ordinal() || role == Role.KING.ordinal()) {
            return 6 * 7 + 6;
        }
        long behind =
                Attacks.of(view.own, ROLES[role], to, after.occupied() & ~reach) & ~reach & after.pieces(view.enemy);
        int kind = (role - Role.BISHOP.ordinal()) * 49;
        if (behind == 0) {
            return kind + 6 * 7;
        }
        int dearest = 31 - Integer.numberOfLeadingZeros(roles(behind));
        long screen = Attacks.between(to, Squares.first(behind & after.pieces(ROLES[dearest])));
        long enemyScreen = screen & after.pieces(view.enemy);
        return kind + dearest * 7 + (enemyScreen == 0 ? 6 : SideAttacks.role(after, Squares.first(enemyScreen)));
    }

    /** 0 with no such pawns, 3 if the move ends on the file of one, else 2 or 1 as it comes nearer to them or not. */
    private int towards(long pawns) {
        if (pawns == 0) {
            return 0;
        }
        int fromDistance = 7;
        int toDistance = 7;
        for (long left = pawns; left != 0; left &= left - 1) {
            fromDistance = Math.min(fromDistance, distance(from, Squares.first(left)));
            toDistance = Math.min(toDistance, distance(to, Squares.first(left)));
        }
        return (pawns & Squares.onFile(Squares.file(to))) != 0 ? 3 : toDistance < fromDistance ? 2 : 1;
    }

    /** A bit for each role among these men. */
    private int roles(long men) {
        int roles = 0;
        for (long left = men; left != 0; left &= left - 1) {
            roles |= 1 << SideAttacks.role(after, Squares.first(left));
        }
        return roles;
    }

    /** How far the target square is ahead of another, from 0 to 14. */
    private int ranks(int square) {
        return 7 + Squares.rank(to ^ view.flip) - Squares.rank(square ^ view.flip);
    }

    private static int count(SideAttacks side, int square) {
        return bit(side.all, square) + bit(side.twice, square);
    }

    private static int any(long set) {
        return set == 0 ? 0 : 1;
    }
}
