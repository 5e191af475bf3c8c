package org.kibitz.models.classifier;

import org.kibitz.chess.Attacks;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;

/** One side's men: where they stand, how freely they move, what they threaten, and the safety of their king. */
final class PieceInputs {
    private static final Role[] PIECES = {Role.KNIGHT, Role.BISHOP, Role.ROOK, Role.QUEEN};
    private static final long LIGHT = 0x55AA55AA55AA55AAL;
    private static final long CENTRE = 0x00003C3C3C3C0000L;
    private static final long FAR_HALF = -1L << 32;

    private PieceInputs() {}

    /** With {@code flipFiles} the board is seen with the a-file on the right. */
    static void putPlaces(Inputs inputs, AttackMaps us, boolean flipFiles) {
        for (Role role : AttackMaps.ROLES) {
            long men = us.upward(flipFiles ? Long.reverseBytes(Long.reverse(us.of(role))) : us.of(role));
            if (role != Role.KING) {
                inputs.put("count", role, Long.bitCount(men));
            }
            if (role == Role.PAWN) {
                inputs.bits("onSquare", role, 48, men >>> 8);
            } else {
                inputs.bits("onFile", role, 8, AttackMaps.files(men));
                inputs.bits("onRank", role, 8, AttackMaps.ranks(men));
            }
        }
        inputs.flag("noPawns", us.pawns == 0);
        inputs.flag("noPieces", Long.bitCount(us.men & ~us.pawns) == 1);
    }

    static void putActivity(Inputs inputs, AttackMaps us, AttackMaps them) {
        long theirZone = zone(them);
        long weak = them.attacks & ~us.attacksTwice;
        for (Role role : PIECES) {
            long lesser = them.attacksByLessThan(role);
            int mobility = 0;
            int cramp = 0;
            int atKing = 0;
            int closeness = 0;
            for (long rest = us.of(role); rest != 0; rest &= rest - 1) {
                int square = Squares.first(rest);
                long reach = Attacks.of(us.color, role, square, us.position.occupied());
                mobility += Long.bitCount(reach & ~us.men & ~them.attacksBy(Role.PAWN));
                cramp = Math.max(cramp, 3 - Long.bitCount(reach & ~us.men & ~lesser & ~weak));
                atKing += (reach & theirZone) == 0 ? 0 : 1;
                closeness += 7 - AttackMaps.distance(square, them.king);
            }
            long checks = Attacks.of(us.color, role, them.king, us.position.occupied()) & us.attacksBy(role) & ~us.men;
            long covered = them.attacks & ~(them.attacksBy(Role.KING) & ~them.attacksTwice & us.attacksTwice);
            inputs.put("mobility", role, mobility);
            inputs.put("cramp", role, cramp);
            inputs.put("atKing", role, atKing);
            inputs.put("nearKing", role, closeness);
            inputs.put("checks", role, Long.bitCount(checks));
            inputs.put("safeChecks", role, Long.bitCount(checks & ~covered));
            inputs.put("attackedByLesser", role, Long.bitCount(us.of(role) & lesser));
            inputs.put("attacked", role, Long.bitCount(us.of(role) & them.attacks));
            inputs.put("loose", role, Long.bitCount(us.of(role) & ~us.attacks));
        }
        long pieces = us.men & ~us.pawns & ~us.of(Role.KING);
        long outnumbered =
                (them.attacks & ~us.attacks) | (them.attacksTwice & ~us.attacksTwice & ~us.attacksBy(Role.PAWN));
        long pinned = us.position.pinned(us.color);
        inputs.count("piecesOutnumbered", pieces & outnumbered);
        inputs.count("pawnsOutnumbered", us.pawns & outnumbered);
        inputs.count("pawnsLoose", us.pawns & ~us.attacks);
        inputs.count("piecesPinned", pinned & pieces);
        inputs.count("pawnsPinned", pinned & us.pawns);
        inputs.count("queenInLine", queenLines(us, them));
        inputs.count("control", us.attacks);
        inputs.count("doubleControl", us.attacksTwice);
        inputs.count("centreControl", us.attacks & CENTRE & ~them.attacksBy(Role.PAWN));
        inputs.count("space", us.upward(us.attacks & ~them.attacks) & FAR_HALF);
        inputs.count("undeveloped", (us.of(Role.KNIGHT) | us.of(Role.BISHOP)) & Squares.backRank(us.color));
        inputs.count("rooksOnOpenFiles", us.of(Role.ROOK) & ~AttackMaps.wholeFiles(us.pawns | them.pawns));
        inputs.count("rooksOnHalfOpenFiles", us.of(Role.ROOK) & ~AttackMaps.wholeFiles(us.pawns));
        inputs.flag("rooksConnected", (us.of(Role.ROOK) & us.attacksBy(Role.ROOK)) != 0);
        inputs.flag("bishopPair", shades(us) == -1L);
        inputs.flag("oppositeBishops", shades(us) != 0 && shades(them) != 0 && (shades(us) & shades(them)) == 0);
        inputs.count("pawnsOnBishopShade", us.pawns & shades(us));
    }

    static void putKingSafety(Inputs inputs, AttackMaps us, AttackMaps them) {
        long ring = Attacks.king(us.king);
        long zone = zone(us);
        long files = AttackMaps.files(ring);
        inputs.count("castlingRights", us.position.castlingRooks() & us.men);
        inputs.count("kingFlights", ring & ~us.men & ~them.attacks);
        inputs.count("kingRingAttacked", ring & them.attacks);
        inputs.count("kingRingWeak", ring & them.attacks & ~us.attacksTwice);
        inputs.count("kingRingOutnumbered", ring & them.attacksTwice & ~us.attacksTwice);
        inputs.count("kingZoneAttacked", zone & them.attacks);
        inputs.count("kingZoneAttackedTwice", zone & them.attacksTwice);
        inputs.count("kingZoneQueenContact", zone & them.attacksBy(Role.QUEEN) & them.attacksTwice);
        inputs.count("kingShield", zone & us.pawns);
        inputs.count("kingGuards", zone & us.men & ~us.pawns);
        inputs.count("kingStorm", zone & (them.pawns | them.attacksBy(Role.PAWN)));
        inputs.count("kingFilesWithoutOwnPawn", files & ~AttackMaps.files(us.pawns));
        inputs.count("kingFilesWithoutOtherPawn", files & ~AttackMaps.files(them.pawns));
        inputs.count("kingExposure", Attacks.queen(us.king, us.men | them.pawns) & ~us.men);
    }

    /** The king's neighbours and the rank in front of them. */
    private static long zone(AttackMaps army) {
        long ring = Attacks.king(army.king);
        return ring | army.upward(army.upward(ring) << 8);
    }

    private static long shades(AttackMaps army) {
        long bishops = army.of(Role.BISHOP);
        return ((bishops & LIGHT) == 0 ? 0 : LIGHT) | ((bishops & ~LIGHT) == 0 ? 0 : ~LIGHT);
    }

    /** The enemy bishops and rooks with one man between them and our queen. */
    private static long queenLines(AttackMaps us, AttackMaps them) {
        if (us.of(Role.QUEEN) == 0) {
            return 0;
        }
        int queen = Squares.first(us.of(Role.QUEEN));
        long beyond = us.position.occupied() & ~Attacks.queen(queen, us.position.occupied());
        return beyond
                & ((Attacks.bishop(queen, beyond) & them.of(Role.BISHOP))
                        | (Attacks.rook(queen, beyond) & them.of(Role.ROOK)));
    }
}
