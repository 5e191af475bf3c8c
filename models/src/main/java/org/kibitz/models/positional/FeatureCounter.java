package org.kibitz.models.positional;

import org.kibitz.chess.Attacks;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.chess.network.Mobility;
import org.kibitz.chess.network.PawnStructure;
import org.kibitz.chess.network.Support;

/** Counts every {@link PositionalFeature} of one side. Inside, that side is always White. Whose turn it is makes no difference. */
public final class FeatureCounter {
    private static final long FAR_HALF = 0xFFFFFFFF00000000L;
    private static final long CENTRE = 0x0000001818000000L;
    private static final long LIGHT = 0x55AA55AA55AA55AAL;
    private static final Role[] PIECES = {Role.KNIGHT, Role.BISHOP, Role.ROOK, Role.QUEEN};
    private static final PositionalFeature[] MOVES = {
        PositionalFeature.KNIGHT_MOVES,
        PositionalFeature.BISHOP_MOVES,
        PositionalFeature.ROOK_MOVES,
        PositionalFeature.QUEEN_MOVES
    };
    private static final int COUNT = PositionalFeature.values().length;

    private final int[] counts = new int[COUNT];
    private final Position position;
    private final long pawns;
    private final long enemyPawns;
    private final long pieces;
    private final long covered;
    private final long enemyCovered;
    private final long pawnCovered;
    private final long enemyPawnCovered;

    private FeatureCounter(Position position) {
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
        FeatureCounter traits = new FeatureCounter(side == Color.WHITE ? position : position.mirrored());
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
        add(PositionalFeature.ATTACKS, support.attacks());
        add(PositionalFeature.DEFENCES, support.defences());
        add(PositionalFeature.COMPONENTS, support.components());
        Mobility mobility = Mobility.of(position, Color.WHITE);
        add(PositionalFeature.MOBILITY, mobility.edges());
        add(PositionalFeature.SQUARES, mobility.squares());
        add(PositionalFeature.NEAR_OWN_KING, mobility.nearOwnKing());
        add(PositionalFeature.NEAR_ENEMY_KING, mobility.nearEnemyKing());
        PawnStructure structure = PawnStructure.of(position, Color.WHITE);
        add(PositionalFeature.ISOLATED, structure.isolated());
        add(PositionalFeature.DOUBLED, structure.doubled());
        add(PositionalFeature.PASSED, structure.passed());
        add(PositionalFeature.OPEN_FILES, structure.openFiles());
    }

    private void material() {
        count(PositionalFeature.PAWNS, pawns);
        count(PositionalFeature.KNIGHTS, own(Role.KNIGHT));
        count(PositionalFeature.BISHOPS, own(Role.BISHOP));
        count(PositionalFeature.ROOKS, own(Role.ROOK));
        count(PositionalFeature.QUEENS, own(Role.QUEEN));
        add(PositionalFeature.BISHOP_PAIR, (own(Role.BISHOP) & LIGHT) != 0 && (own(Role.BISHOP) & ~LIGHT) != 0 ? 1 : 0);
    }

    private void activity() {
        int enemyKing = position.king(Color.BLACK);
        long safe = ~position.pieces(Color.WHITE) & ~enemyPawnCovered;
        long enemyPieces = position.pieces(Color.BLACK) & ~enemyPawns & ~enemy(Role.KING);
        long threatened = pawnCovered & enemyPieces;
        count(PositionalFeature.CENTRE, pawnCovered & CENTRE);
        for (int i = 0; i < PIECES.length; i++) {
            Role role = PIECES[i];
            long checks = Attacks.of(Color.WHITE, role, enemyKing, position.occupied()) & safe & ~enemyCovered;
            long dearer = (role == Role.QUEEN ? 0 : enemy(Role.QUEEN)) | (role.value() < 5 ? enemy(Role.ROOK) : 0);
            for (long rest = own(role); rest != 0; rest &= rest - 1) {
                long reach = position.attacksFrom(Squares.first(rest));
                count(MOVES[i], reach & safe);
                add(PositionalFeature.CRAMPED, Long.bitCount(reach & safe) <= 2 ? 1 : 0);
                count(PositionalFeature.CENTRE, reach & CENTRE);
                add(PositionalFeature.KING_ATTACKERS, (reach & Attacks.king(enemyKing)) != 0 ? 1 : 0);
                count(PositionalFeature.SAFE_CHECKS, reach & checks);
                threatened |= reach & dearer;
            }
        }
        count(PositionalFeature.THREATS, threatened);
        count(PositionalFeature.SPACE, covered & FAR_HALF & ~enemyPawnCovered);
        count(PositionalFeature.TARGETS, covered & enemyPawns & ~enemyPawnCovered);
    }

    private void placement() {
        long bishops = own(Role.BISHOP);
        long minors = own(Role.KNIGHT) | bishops;
        long shades = ((bishops & LIGHT) != 0 ? LIGHT : 0) | ((bishops & ~LIGHT) != 0 ? ~LIGHT : 0);
        count(PositionalFeature.OUTPOSTS, minors & (FAR_HALF >>> 8) & pawnCovered & ~downward(enemyPawnCovered));
        count(PositionalFeature.BACK_RANK_MINORS, minors & Squares.onRank(0));
        count(PositionalFeature.BAD_BISHOP, pawns & (enemyPawns >>> 8) & shades);
        count(PositionalFeature.ROOKS_ON_OPEN_FILES, own(Role.ROOK) & ~downward(upward(pawns)));
        count(PositionalFeature.INVADERS, pieces & FAR_HALF);
        count(PositionalFeature.LOOSE, pieces & ~covered);
        count(PositionalFeature.PINNED, position.pinned(Color.WHITE));
    }

    private void pawns() {
        long passers = pawns & ~downward(enemyPawnCovered | (enemyPawns >>> 8) | (pawns >>> 8));
        for (int rank = 2; rank < 7; rank++) {
            add(PositionalFeature.PAWN_ADVANCE, (rank - 1) * Long.bitCount(pawns & Squares.onRank(rank)));
            add(PositionalFeature.PASSER_ADVANCE, (rank - 1) * Long.bitCount(passers & Squares.onRank(rank)));
        }
        count(PositionalFeature.CENTRE_PAWNS, pawns & (Squares.onFile(3) | Squares.onFile(4)));
        count(PositionalFeature.CONNECTED, pawns & (pawnCovered | (pawnCovered >>> 8)));
        count(PositionalFeature.BACKWARD, (pawns << 8) & enemyPawnCovered & ~upward(pawnCovered));
        count(PositionalFeature.FREE_PAWNS, (pawns << 8) & ~position.occupied() & (~enemyPawnCovered | pawnCovered));
        count(PositionalFeature.PASSERS, passers);
        count(PositionalFeature.PROTECTED_PASSERS, passers & pawnCovered);
        count(PositionalFeature.BLOCKED_PASSERS, (passers << 8) & position.pieces(Color.BLACK));
    }

    private void king() {
        int king = position.king(Color.WHITE);
        long ring = Attacks.king(king);
        long enemyRing = Attacks.king(position.king(Color.BLACK));
        count(PositionalFeature.KING_SHIELD, pawns & (ring | (ring << 8)));
        count(
                PositionalFeature.KING_EXPOSURE,
                Attacks.queen(king, position.pieces(Color.WHITE) | enemyPawns) & ~position.occupied());
        for (long rest = ring & enemyCovered; rest != 0; rest &= rest - 1) {
            add(
                    PositionalFeature.KING_HOLES,
                    position.attackers(Squares.first(rest), Color.WHITE) == Squares.bit(king) ? 1 : 0);
        }
        count(PositionalFeature.KING_GUARDS, pieces & (ring | Attacks.knight(king) | (ring << 8)));
        count(PositionalFeature.KING_FLIGHTS, ring & ~position.pieces(Color.WHITE) & ~enemyCovered);
        add(PositionalFeature.KING_ADVANCE, Squares.rank(king));
        add(PositionalFeature.KING_CENTRALITY, Math.min(Squares.file(king), 7 - Squares.file(king)));
        count(PositionalFeature.PAWN_STORM, pawns & (enemyRing | (enemyRing >>> 16)));
    }

    private long own(Role role) {
        return position.pieces(Color.WHITE, role);
    }

    private long enemy(Role role) {
        return position.pieces(Color.BLACK, role);
    }

    private void add(PositionalFeature trait, int amount) {
        counts[trait.ordinal()] += amount;
    }

    private void count(PositionalFeature trait, long squares) {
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
