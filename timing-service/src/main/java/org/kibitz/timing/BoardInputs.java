package org.kibitz.timing;

import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.chess.feature.Material;
import org.kibitz.events.Features;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Book;
import org.kibitz.models.trees.inputs.Choices;
import org.kibitz.models.trees.inputs.EngineView;
import org.kibitz.models.trees.inputs.Played;
import org.kibitz.models.trees.inputs.Threats;

/** The inputs that come from the position, the move that led to it and the engine's view of both. */
final class BoardInputs {
    private BoardInputs() {}

    static void setPosition(Row<TimingInput> row, Position position, Choices choices) {
        Color own = position.turn();
        row.set(TimingInput.MOVE_NUMBER, position.fullmoveNumber());
        row.set(TimingInput.LEGAL_MOVES, choices.legalMoves());
        row.set(TimingInput.MATERIAL, Material.total(position));
        row.set(TimingInput.MATERIAL_LEAD, Material.of(position, own) - Material.of(position, own.opposite()));
        row.set(TimingInput.QUEENS, Long.bitCount(position.pieces(Role.QUEEN)));
        row.set(TimingInput.PAWNS, Long.bitCount(position.pieces(Role.PAWN)));
        long minors = position.pieces(own, Role.KNIGHT) | position.pieces(own, Role.BISHOP);
        row.set(TimingInput.UNDEVELOPED, Long.bitCount(minors & Squares.backRank(own)));
        row.set(TimingInput.QUIET_PLIES, position.halfmoveClock());
        row.set(TimingInput.IN_CHECK, position.isCheck());
        row.set(TimingInput.CAPTURES, choices.captures());
        row.set(TimingInput.SOUND_CAPTURES, choices.soundCaptures());
        row.set(TimingInput.BEST_CAPTURE_GAIN, choices.bestGain());
        row.set(TimingInput.RECAPTURES, choices.recaptures());
        row.set(TimingInput.RECAPTURE_GAIN, choices.recaptureGain());
        row.set(TimingInput.OWN_KING_PRESSURE, kingPressure(position, own));
        row.set(TimingInput.OTHER_KING_PRESSURE, kingPressure(position, own.opposite()));
    }

    static void setNetworks(Row<TimingInput> row, PlyRecord last) {
        Features features = last.features();
        if (features == null || features.white() == null || features.black() == null) {
            return;
        }
        Features.Army own = last.color() == Side.BLACK ? features.white() : features.black();
        Features.Army other = last.color() == Side.BLACK ? features.black() : features.white();
        row.set(TimingInput.OWN_ATTACKS, own.attacks());
        row.set(TimingInput.OTHER_ATTACKS, other.attacks());
        row.set(TimingInput.OWN_DEFENCES, own.defences());
        row.set(TimingInput.OTHER_MOBILITY, other.mobility());
        row.set(TimingInput.OWN_PASSED, own.passed());
        row.set(TimingInput.OTHER_PASSED, other.passed());
    }

    static void setLastMove(Row<TimingInput> row, Played last, History before, Book book) {
        Color own = last.after().turn();
        Threats toOwn = Threats.to(own, last.after());
        Threats toOther = Threats.to(own.opposite(), last.after());
        row.set(TimingInput.OWN_ATTACKED, toOwn.attacked());
        row.set(TimingInput.OWN_HANGING, toOwn.hanging());
        row.set(TimingInput.OWN_WORST_THREAT, toOwn.worst());
        row.set(TimingInput.OTHER_HANGING, toOther.hanging());
        row.set(
                TimingInput.NEW_THREAT,
                toOwn.worst() - Threats.to(own, last.before()).worst());
        row.set(
                TimingInput.LAST_ANSWERED_THREAT,
                Threats.to(own.opposite(), last.before()).worst() - toOther.worst());
        row.set(TimingInput.LAST_ROLE, last.role().ordinal());
        row.set(TimingInput.LAST_CAPTURED, last.captured());
        row.set(TimingInput.LAST_GAIN, last.gain());
        row.set(TimingInput.LAST_RANK, last.rank(last.move().to()));
        row.set(TimingInput.LAST_ADVANCE, last.advance());
        row.set(TimingInput.LAST_POPULARITY, book.of(last.before(), last.move()).count());
        row.set(
                TimingInput.LAST_TOOK_MOVED_MAN,
                last.move().to() == before.trail().to());
        row.set(TimingInput.OWN_LAST_CAPTURED, before.trail().captured());
        row.set(TimingInput.OWN_LAST_GAVE_CHECK, last.before().isCheck());
        int countBefore = book.of(last.before()).count();
        if (countBefore > 0) {
            row.set(TimingInput.BOOK_SHARE, (double) book.of(last.after()).count() / countBefore);
        }
    }

    static void setEngine(
            Row<TimingInput> row, Played last, @Nullable EngineView now, @Nullable EngineView before, Book book) {
        if (before != null) {
            row.set(TimingInput.LAST_GAP, before.gap());
            row.set(TimingInput.OWN_LAST_LOSS, before.loss());
        }
        if (now == null) {
            return;
        }
        row.set(TimingInput.WIN_PERCENT, now.winPercent());
        row.set(TimingInput.MATE_SEEN, now.mate());
        row.set(TimingInput.BEST_GAP, now.gap());
        row.set(TimingInput.BEST_CHANGES, now.changes());
        row.set(TimingInput.SEARCH_DEPTH, now.depth());
        row.set(TimingInput.LAST_LOSS, now.loss());
        row.set(TimingInput.LAST_ENGINE_RANK, now.playedRank());
        if (now.bestMove() != null) {
            Played best = Played.of(last.after(), now.bestMove());
            row.set(TimingInput.BEST_ROLE, best.role().ordinal());
            row.set(TimingInput.BEST_CAPTURED, best.captured());
            row.set(TimingInput.BEST_GAIN, best.gain());
            row.set(TimingInput.BEST_RECAPTURES, best.move().to() == last.move().to());
            row.set(TimingInput.BEST_CHECKS, best.after().isCheck());
            row.set(TimingInput.BEST_ADVANCE, best.advance());
            row.set(
                    TimingInput.BEST_POPULARITY,
                    book.of(best.before(), best.move()).count());
        }
    }

    /** The squares beside a king that the enemy attacks. */
    private static int kingPressure(Position position, Color color) {
        return Long.bitCount(position.attacksFrom(position.king(color)) & position.attacked(color.opposite()));
    }
}
