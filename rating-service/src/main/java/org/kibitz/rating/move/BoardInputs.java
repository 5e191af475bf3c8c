package org.kibitz.rating.move;

import org.kibitz.chess.Attacks;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.chess.feature.Material;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Played;
import org.kibitz.models.trees.inputs.Threats;

/** What a move does to the position: its threats, its men's activity and the kings' safety. */
final class BoardInputs {
    private static final long CENTRE = 0x00003C3C3C3C0000L;

    private BoardInputs() {}

    static void set(Row<MoveInput> row, Played played) {
        setThreats(row, played);
        setActivity(row, played);
        setKings(row, played);
    }

    private static void setThreats(Row<MoveInput> row, Played played) {
        Position before = played.before();
        Position after = played.after();
        Color own = before.turn();
        Threats left = Threats.to(own, after);
        Threats made = Threats.to(own.opposite(), after);
        long officers = after.pieces(own) & ~after.pieces(Role.PAWN) & ~after.pieces(Role.KING);
        row.set(MoveInput.THREAT_BEFORE, Threats.to(own, before).worst());
        row.set(MoveInput.THREAT_LEFT, Math.max(0, left.worst() - played.captured()));
        row.set(MoveInput.THREAT_MADE, made.worst());
        row.set(MoveInput.MEN_THREATENED, made.hanging());
        row.set(MoveInput.TENSION, left.attacked() + made.attacked());
        row.set(MoveInput.WAS_ATTACKED, before.attackers(played.move().from(), own.opposite()) != 0);
        row.set(MoveInput.DEFENDED, Long.bitCount(after.attackers(played.move().to(), own)));
        row.set(MoveInput.LOOSE_MEN, Long.bitCount(officers & ~after.attacked(own)));
        row.set(MoveInput.PINS, Long.bitCount(after.pinned(own.opposite())) - Long.bitCount(after.pinned(own)));
    }

    private static void setActivity(Row<MoveInput> row, Played played) {
        Position before = played.before();
        Position after = played.after();
        Color own = before.turn();
        Move move = played.move();
        long minors = after.pieces(own, Role.KNIGHT) | after.pieces(own, Role.BISHOP);
        long space = after.attacked(own);
        long reach = Attacks.of(own, played.role(), move.to(), after.occupied());
        row.set(MoveInput.DISTANCE, distance(move.from(), move.to()));
        row.set(MoveInput.MATERIAL, Material.total(after));
        row.set(MoveInput.MATERIAL_LEAD, Material.of(before, own) - Material.of(before, own.opposite()));
        row.set(MoveInput.UNDEVELOPED, Long.bitCount(minors & Squares.backRank(own)));
        row.set(MoveInput.SPACE, Long.bitCount(space));
        row.set(MoveInput.SPACE_GAINED, Long.bitCount(space) - Long.bitCount(before.attacked(own)));
        row.set(MoveInput.REACH_GAINED, Long.bitCount(reach) - Long.bitCount(before.attacksFrom(move.from())));
        row.set(MoveInput.CENTRE, Long.bitCount(space & CENTRE));
        row.set(MoveInput.WEAK_PAWNS_MADE, weakPawnLead(after, own) - weakPawnLead(before, own));
    }

    private static void setKings(Row<MoveInput> row, Played played) {
        Position before = played.before();
        Position after = played.after();
        Color own = before.turn();
        int otherKing = after.king(own.opposite());
        long rights = before.castlingRooks() & ~after.castlingRooks() & Squares.backRank(own);
        row.set(MoveInput.FORFEITS_CASTLING, before.isCastling(played.move()) ? 0 : Long.bitCount(rights));
        row.set(MoveInput.SHELTER, shelter(after, own));
        row.set(MoveInput.SHELTER_GAINED, shelter(after, own) - shelter(before, own));
        row.set(MoveInput.KING_PRESSURE, Long.bitCount(Attacks.king(otherKing) & after.attacked(own)));
        row.set(MoveInput.OWN_KING_DISTANCE, distance(played.move().to(), after.king(own)));
        row.set(MoveInput.OTHER_KING_DISTANCE, distance(played.move().to(), otherKing));
    }

    private static int shelter(Position position, Color side) {
        return Long.bitCount(Attacks.king(position.king(side)) & position.pieces(side, Role.PAWN));
    }

    private static int weakPawnLead(Position position, Color side) {
        return weakPawns(position.pieces(side, Role.PAWN)) - weakPawns(position.pieces(side.opposite(), Role.PAWN));
    }

    /** Doubled pawns and isolated files. */
    private static int weakPawns(long pawns) {
        long folded = pawns | pawns >>> 32;
        folded |= folded >>> 16;
        long files = (folded | folded >>> 8) & 0xFF;
        return Long.bitCount(pawns) - Long.bitCount(files) + Long.bitCount(files & ~(files << 1) & ~(files >>> 1));
    }

    private static int distance(int from, int to) {
        return Math.max(
                Math.abs(Squares.file(from) - Squares.file(to)), Math.abs(Squares.rank(from) - Squares.rank(to)));
    }
}
