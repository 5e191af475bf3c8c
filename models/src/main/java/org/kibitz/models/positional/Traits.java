package org.kibitz.models.positional;

import org.kibitz.chess.Attacks;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.chess.network.Mobility;
import org.kibitz.chess.network.PawnStructure;
import org.kibitz.chess.network.Support;

/** Counts every {@link Trait} of one side. Inside, that side is always White. Whose turn it is makes no difference. */
public final class Traits {
    private static final long FAR_HALF = 0xFFFFFFFF00000000L;
    private static final long CENTRE = 0x0000001818000000L;
    private static final long LIGHT = 0x55AA55AA55AA55AAL;
    private static final Role[] PIECES = {Role.KNIGHT, Role.BISHOP, Role.ROOK, Role.QUEEN};
    private static final Trait[] MOVES = {Trait.KNIGHT_MOVES, Trait.BISHOP_MOVES, Trait.ROOK_MOVES, Trait.QUEEN_MOVES};
    private static final int COUNT = Trait.values().length;

    private final int[] counts = new int[COUNT];
    private final Position position;
    private final long pawns;
    private final long enemyPawns;
    private final long pieces;
    private final long covered;
    private final long enemyCovered;
    private final long pawnCovered;
    private final long enemyPawnCovered;

    private Traits(Position position) {
        this.position = position;
        pawns = own(Role.PAWN);
        enemyPawns = enemy(Role.PAWN);
        pieces = position.pieces(Color.WHITE) & ~pawns & ~own(Role.KING);
        covered = position.attacked(Color.WHITE);
        enemyCovered = position.attacked(Color.BLACK);
        pawnCovered = Attacks.pawns(Color.WHITE, pawns);
        enemyPawnCovered = Attacks.pawns(Color.BLACK, enemyPawns);
    }

    /** One count for each trait, in their order. */
    public static int[] of(Position position, Color side) {
        Traits traits = new Traits(side == Color.WHITE ? position : position.mirrored());
        traits.networks();
        traits.material();
        traits.activity();
        traits.placement();
        traits.pawns();
        traits.king();
        return traits.counts;
    }

    private void networks() {
        Support support = Support.of(position, Color.WHITE);
        add(Trait.ATTACKS, support.attacks());
        add(Trait.DEFENCES, support.defences());
        add(Trait.COMPONENTS, support.components());
        Mobility mobility = Mobility.of(position, Color.WHITE);
        add(Trait.MOBILITY, mobility.edges());
        add(Trait.SQUARES, mobility.squares());
        add(Trait.NEAR_OWN_KING, mobility.nearOwnKing());
        add(Trait.NEAR_ENEMY_KING, mobility.nearEnemyKing());
        PawnStructure structure = PawnStructure.of(position, Color.WHITE);
        add(Trait.ISOLATED, structure.isolated());
        add(Trait.DOUBLED, structure.doubled());
        add(Trait.PASSED, structure.passed());
        add(Trait.OPEN_FILES, structure.openFiles());
    }

    private void material() {
        count(Trait.PAWNS, pawns);
        count(Trait.KNIGHTS, own(Role.KNIGHT));
        count(Trait.BISHOPS, own(Role.BISHOP));
        count(Trait.ROOKS, own(Role.ROOK));
        count(Trait.QUEENS, own(Role.QUEEN));
        add(Trait.BISHOP_PAIR, (own(Role.BISHOP) & LIGHT) != 0 && (own(Role.BISHOP) & ~LIGHT) != 0 ? 1 : 0);
    }

    private void activity() {
        int enemyKing = position.king(Color.BLACK);
        long safe = ~position.pieces(Color.WHITE) & ~enemyPawnCovered;
        long enemyPieces = position.pieces(Color.BLACK) & ~enemyPawns & ~enemy(Role.KING);
        long threatened = pawnCovered & enemyPieces;
        count(Trait.CENTRE, pawnCovered & CENTRE);
        for (int i = 0; i < PIECES.length; i++) {
            Role role = PIECES[i];
            long checks = Attacks.of(Color.WHITE, role, enemyKing, position.occupied()) & safe & ~enemyCovered;
            long dearer = (role == Role.QUEEN ? 0 : enemy(Role.QUEEN)) | (role.value() < 5 ? enemy(Role.ROOK) : 0);
            for (long rest = own(role); rest != 0; rest &= rest - 1) {
                long reach = position.attacksFrom(Squares.first(rest));
                count(MOVES[i], reach & safe);
                add(Trait.CRAMPED, Long.bitCount(reach & safe) <= 2 ? 1 : 0);
                count(Trait.CENTRE, reach & CENTRE);
                add(Trait.KING_ATTACKERS, (reach & Attacks.king(enemyKing)) != 0 ? 1 : 0);
                count(Trait.SAFE_CHECKS, reach & checks);
                threatened |= reach & dearer;
            }
        }
        count(Trait.THREATS, threatened);
        count(Trait.SPACE, covered & FAR_HALF & ~enemyPawnCovered);
        count(Trait.TARGETS, covered & enemyPawns & ~enemyPawnCovered);
    }

    private void placement() {
        long bishops = own(Role.BISHOP);
        long minors = own(Role.KNIGHT) | bishops;
        long shades = ((bishops & LIGHT) != 0 ? LIGHT : 0) | ((bishops & ~LIGHT) != 0 ? ~LIGHT : 0);
        count(Trait.OUTPOSTS, minors & (FAR_HALF >>> 8) & pawnCovered & ~downward(enemyPawnCovered));
        count(Trait.BACK_RANK_MINORS, minors & Squares.onRank(0));
        count(Trait.BAD_BISHOP, pawns & (enemyPawns >>> 8) & shades);
        count(Trait.ROOKS_ON_OPEN_FILES, own(Role.ROOK) & ~downward(upward(pawns)));
        count(Trait.INVADERS, pieces & FAR_HALF);
        count(Trait.LOOSE, pieces & ~covered);
        count(Trait.PINNED, position.pinned(Color.WHITE));
    }

    private void pawns() {
        long passers = pawns & ~downward(enemyPawnCovered | (enemyPawns >>> 8) | (pawns >>> 8));
        for (int rank = 2; rank < 7; rank++) {
            add(Trait.PAWN_ADVANCE, (rank - 1) * Long.bitCount(pawns & Squares.onRank(rank)));
            add(Trait.PASSER_ADVANCE, (rank - 1) * Long.bitCount(passers & Squares.onRank(rank)));
        }
        count(Trait.CENTRE_PAWNS, pawns & (Squares.onFile(3) | Squares.onFile(4)));
        count(Trait.CONNECTED, pawns & (pawnCovered | (pawnCovered >>> 8)));
        count(Trait.BACKWARD, (pawns << 8) & enemyPawnCovered & ~upward(pawnCovered));
        count(Trait.FREE_PAWNS, (pawns << 8) & ~position.occupied() & (~enemyPawnCovered | pawnCovered));
        count(Trait.PASSERS, passers);
        count(Trait.PROTECTED_PASSERS, passers & pawnCovered);
        count(Trait.BLOCKED_PASSERS, (passers << 8) & position.pieces(Color.BLACK));
    }

    private void king() {
        int king = position.king(Color.WHITE);
        long ring = Attacks.king(king);
        long enemyRing = Attacks.king(position.king(Color.BLACK));
        count(Trait.KING_SHIELD, pawns & (ring | (ring << 8)));
        count(
                Trait.KING_EXPOSURE,
                Attacks.queen(king, position.pieces(Color.WHITE) | enemyPawns) & ~position.occupied());
        for (long rest = ring & enemyCovered; rest != 0; rest &= rest - 1) {
            add(Trait.KING_HOLES, position.attackers(Squares.first(rest), Color.WHITE) == Squares.bit(king) ? 1 : 0);
        }
        count(Trait.KING_GUARDS, pieces & (ring | Attacks.knight(king) | (ring << 8)));
        count(Trait.KING_FLIGHTS, ring & ~position.pieces(Color.WHITE) & ~enemyCovered);
        add(Trait.KING_ADVANCE, Squares.rank(king));
        add(Trait.KING_CENTRALITY, Math.min(Squares.file(king), 7 - Squares.file(king)));
        count(Trait.PAWN_STORM, pawns & (enemyRing | (enemyRing >>> 16)));
    }

    private long own(Role role) {
        return position.pieces(Color.WHITE, role);
    }

    private long enemy(Role role) {
        return position.pieces(Color.BLACK, role);
    }

    private void add(Trait trait, int amount) {
        counts[trait.ordinal()] += amount;
    }

    private void count(Trait trait, long squares) {
        add(trait, Long.bitCount(squares));
    }

    private static long downward(long squares) {
        long filled = squares | (squares >>> 8);
        filled |= filled >>> 16;
        return filled | (filled >>> 32);
    }

    private static long upward(long squares) {
        return Long.reverseBytes(downward(Long.reverseBytes(squares)));
    }
}
