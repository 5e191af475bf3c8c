package org.kibitz.rating;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.chess.feature.Material;
import org.kibitz.events.Clocks;
import org.kibitz.events.PlyRecord;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Book;
import org.kibitz.models.trees.inputs.Choices;
import org.kibitz.models.trees.inputs.EngineView;
import org.kibitz.models.trees.inputs.Played;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.models.trees.inputs.Threats;

/** Turns moves into the model's inputs, for serving and for training alike. It is never given a game's tags. */
public final class MoveRows {
    /**
     * Lichess has next to no games slower than 45+45, so slower clocks are left unread and such a game is judged by
     * its moves alone.
     */
    private static final double SLOWEST_SECONDS = 4_500;

    private final Book book;

    record Next(Recent recent, Row<MoveInput> row) {}

    public MoveRows(Book book) {
        this.book = book;
    }

    /** One row for each move of a game. */
    public List<Row<MoveInput>> of(List<PlyRecord> moves) {
        List<Row<MoveInput>> rows = new ArrayList<>();
        Recent recent = Recent.START;
        for (PlyRecord move : moves) {
            Next next = after(recent, move);
            recent = next.recent();
            rows.add(next.row());
        }
        return rows;
    }

    Next after(Recent recent, PlyRecord move) {
        Played played = Played.of(move);
        EngineView engine = EngineView.of(move, recent.engine());
        Row<MoveInput> row = new Row<>(MoveInput.class);
        row.set(MoveInput.PLY, move.ply());
        setClocks(row, move, recent);
        setMove(row, played, recent);
        setPosition(row, played);
        setBook(row, played);
        setEngine(row, engine, recent.engine());
        float share = row.get(MoveInput.SPENT_SHARE);
        var trace = new Recent.Trace(played.move().to(), played.captured(), Float.isNaN(share) ? null : share);
        return new Next(new Recent(trace, recent.last(), engine), row);
    }

    private static void setClocks(Row<MoveInput> row, PlyRecord move, Recent recent) {
        Clocks clocks = move.clocks();
        if (clocks == null || clocks.baseMs() == null) {
            return;
        }
        double seconds = Tempo.seconds(clocks.baseMs(), clocks.incrementMs());
        if (seconds <= 0 || seconds > SLOWEST_SECONDS) {
            return;
        }
        row.set(MoveInput.GAME_SECONDS, seconds);
        row.set(MoveInput.INCREMENT, requireNonNullElse(clocks.incrementMs(), 0L) / 1000.0);
        if (move.clockMs() != null) {
            row.set(MoveInput.CLOCK, move.clockMs() / 1000.0);
            row.set(MoveInput.CLOCK_SHARE, (move.clockMs() + 1000.0) / (clocks.baseMs() + 1000.0));
            Long otherMs = clocks.leftMs(move.color().opposite());
            if (otherMs != null) {
                row.set(MoveInput.CLOCK_RATIO, (move.clockMs() + 1000.0) / (otherMs + 1000.0));
            }
        }
        if (move.spentMs() != null) {
            row.set(MoveInput.SPENT, move.spentMs() / 1000.0);
            row.set(MoveInput.SPENT_SHARE, move.spentMs() / 1000.0 / (seconds / 40));
        }
        row.set(MoveInput.OWN_LAST_SPENT_SHARE, recent.secondLast().spentShare());
        row.set(MoveInput.OTHER_LAST_SPENT_SHARE, recent.last().spentShare());
    }

    private static void setMove(Row<MoveInput> row, Played played, Recent recent) {
        Move move = played.move();
        Choices choices = Choices.of(played.before(), recent.last().target());
        row.set(MoveInput.ROLE, played.role().ordinal());
        row.set(MoveInput.FROM_RANK, played.rank(move.from()));
        row.set(MoveInput.TO_RANK, played.rank(move.to()));
        row.set(MoveInput.TO_FILE, Squares.file(move.to()));
        row.set(MoveInput.ADVANCE, played.advance());
        row.set(MoveInput.CAPTURED, played.captured());
        row.set(MoveInput.GAIN, played.gain());
        row.set(MoveInput.CHECKS, played.after().isCheck());
        row.set(MoveInput.CASTLES, played.before().isCastling(move));
        row.set(MoveInput.RECAPTURES, move.to() == recent.last().target());
        row.set(MoveInput.SAME_MAN_AGAIN, move.from() == recent.secondLast().target());
        row.set(MoveInput.IN_CHECK, played.before().isCheck());
        row.set(MoveInput.LEGAL_MOVES, choices.legalMoves());
        row.set(MoveInput.SOUND_CAPTURES, choices.soundCaptures());
        row.set(MoveInput.MISSED_GAIN, Math.max(0, choices.bestGain() - Math.max(0, played.gain())));
        row.set(MoveInput.OTHER_LAST_CAPTURED, recent.last().captured());
    }

    private static void setPosition(Row<MoveInput> row, Played played) {
        Position before = played.before();
        Position after = played.after();
        Color own = before.turn();
        Threats left = Threats.to(own, after);
        Threats made = Threats.to(own.opposite(), after);
        long minors = after.pieces(own, Role.KNIGHT) | after.pieces(own, Role.BISHOP);
        int space = Long.bitCount(after.attacked(own));
        row.set(MoveInput.THREAT_BEFORE, Threats.to(own, before).worst());
        row.set(MoveInput.THREAT_LEFT, Math.max(0, left.worst() - played.captured()));
        row.set(MoveInput.THREAT_MADE, made.worst());
        row.set(MoveInput.TENSION, left.attacked() + made.attacked());
        row.set(MoveInput.MATERIAL, Material.total(after));
        row.set(MoveInput.MATERIAL_LEAD, Material.of(before, own) - Material.of(before, own.opposite()));
        row.set(MoveInput.UNDEVELOPED, Long.bitCount(minors & Squares.backRank(own)));
        row.set(MoveInput.KING_FILE, Squares.file(after.king(own)));
        row.set(MoveInput.KING_RANK, played.rank(after.king(own)));
        row.set(MoveInput.SPACE, space);
        row.set(MoveInput.SPACE_GAINED, space - Long.bitCount(before.attacked(own)));
    }

    private void setBook(Row<MoveInput> row, Played played) {
        Book.Entry reached = book.of(played.after());
        Book.Entry kind = book.of(played.before(), played.move());
        int countBefore = book.of(played.before()).count();
        row.set(MoveInput.BOOK_COUNT, reached.count());
        if (countBefore > 0) {
            row.set(MoveInput.BOOK_SHARE, (double) reached.count() / countBefore);
        }
        if (reached.count() > 0) {
            row.set(MoveInput.BOOK_RATING, reached.ratingOffset());
        }
        row.set(MoveInput.POPULARITY, kind.count());
        row.set(MoveInput.POPULAR_WITH, kind.ratingOffset());
    }

    private static void setEngine(Row<MoveInput> row, @Nullable EngineView now, @Nullable EngineView before) {
        if (now != null) {
            row.set(MoveInput.LOSS, now.loss());
            row.set(MoveInput.ENGINE_RANK, now.playedRank());
        }
        if (before != null) {
            row.set(MoveInput.WIN_PERCENT_BEFORE, before.winPercent());
            row.set(MoveInput.GAP_BEFORE, before.gap());
            row.set(MoveInput.OTHER_LAST_LOSS, before.loss());
        }
    }
}
