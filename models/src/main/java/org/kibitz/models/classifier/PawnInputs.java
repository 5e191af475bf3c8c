package org.kibitz.models.classifier;

import org.kibitz.chess.Attacks;
import org.kibitz.chess.Color;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;

/** One side's pawn structure. Every set of squares here is turned so that the side plays up the board. */
final class PawnInputs {
    private PawnInputs() {}

    static void put(Inputs inputs, AttackMaps us, AttackMaps them) {
        long pawns = us.upward(us.pawns);
        long theirs = us.upward(them.pawns);
        long occupied = us.upward(us.position.occupied());
        long guarded = Attacks.pawns(Color.WHITE, pawns);
        long theirGuard = Attacks.pawns(Color.BLACK, theirs);
        long passed = pawns & ~behind(theirs | pawns) & ~behind(theirGuard) & ~theirGuard;
        long isolated = pawns & ~AttackMaps.wholeFiles(guarded);
        long opposed = behind(theirs);
        inputs.count("isolated", isolated);
        inputs.count("isolatedOnOpenFile", isolated & ~opposed);
        inputs.count("doubled", pawns & behind(pawns));
        inputs.count("supported", pawns & guarded);
        inputs.count("abreast", pawns & (guarded >>> 8));
        inputs.count("backward", pawns & ((theirGuard & ~ahead(guarded) & ~guarded) >>> 8));
        inputs.count("rammed", pawns & (theirs >>> 8));
        inputs.count("unopposed", pawns & ~opposed & ~passed);
        inputs.count("passed", passed);
        inputs.count("passedConnected", passed & (guarded | (guarded >>> 8)));
        inputs.count("passedBlocked", passed & (us.upward(them.men) >>> 8));
        inputs.count("passedWithRookBehind", passed & ahead(us.upward(us.of(Role.ROOK))));
        inputs.bits("passedOnRank", 6, AttackMaps.ranks(passed) >>> 1);
        long barred = occupied | us.upward(them.attacks & ~us.attacks);
        inputs.bits("passedCanStepOnRank", 6, AttackMaps.ranks(passed & ~(barred >>> 8)) >>> 1);
        inputs.bits("passedWithFreePathOnRank", 6, AttackMaps.ranks(passed & ~behind(barred)) >>> 1);
        putRace(inputs, us, them, passed);
        long minors = us.upward(us.of(Role.KNIGHT) | us.of(Role.BISHOP));
        inputs.count("outposts", minors & guarded & ~theirGuard & ~behind(theirGuard) & (-1L << 24));
        int nearest = 8;
        for (long rest = them.pawns & ~them.attacksBy(Role.PAWN); rest != 0; rest &= rest - 1) {
            nearest = Math.min(nearest, AttackMaps.distance(us.king, Squares.first(rest)));
        }
        inputs.put("kingNearWeakPawn", 8 - nearest);
    }

    private static void putRace(Inputs inputs, AttackMaps us, AttackMaps them, long passed) {
        int ourKing = us.upward(us.king);
        int theirKing = us.upward(them.king);
        int tempo = us.position.turn() == us.color ? 0 : 1;
        int escort = 0;
        int freedom = 0;
        int runaway = 0;
        for (long rest = passed; rest != 0; rest &= rest - 1) {
            int pawn = Squares.first(rest);
            int rank = Squares.rank(pawn);
            escort += rank * (7 - AttackMaps.distance(ourKing, pawn + 8));
            freedom += rank * AttackMaps.distance(theirKing, pawn + 8);
            if (AttackMaps.distance(theirKing, Squares.of(Squares.file(pawn), 7)) - tempo > Math.min(5, 7 - rank)) {
                runaway = rank;
            }
        }
        inputs.put("passedNearOwnKing", escort / 2);
        inputs.put("passedFarFromOtherKing", freedom / 2);
        inputs.put("passedOutrunsKing", runaway);
        inputs.put("passedUnstoppable", Long.bitCount(them.men & ~them.pawns) == 1 ? runaway : 0);
    }

    private static long ahead(long squares) {
        long fill = squares << 8;
        fill |= fill << 8;
        fill |= fill << 16;
        return fill | (fill << 32);
    }

    private static long behind(long squares) {
        return Long.reverseBytes(ahead(Long.reverseBytes(squares)));
    }
}
