package org.kibitz.rating.move;

import static java.util.Objects.requireNonNullElse;

import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Book;
import org.kibitz.models.trees.inputs.Choices;
import org.kibitz.models.trees.inputs.Played;
import org.kibitz.models.trees.inputs.Tempo;

/** Measures moves, for serving and for training alike. */
public final class MoveRows {
    /**
     * Lichess has next to no games slower than 45+45, so slower clocks are left unread and such a game is judged by
     * its moves alone.
     */
    private static final double SLOWEST_SECONDS = 4_500;

    private MoveRows() {}

    public static Row<MoveInput> of(Seen seen, Recent recent, Book book) {
        Row<MoveInput> row = new Row<>(MoveInput.class);
        row.set(MoveInput.PLY, seen.ply());
        setClocks(row, seen, recent.secondLast());
        setMove(row, seen.played(), recent);
        BoardInputs.set(row, seen.played());
        setBook(row, seen.played(), book);
        return row;
    }

    private static void setClocks(Row<MoveInput> row, Seen seen, Recent.Trace own) {
        Long baseMs = seen.baseMs();
        double seconds = baseMs == null ? 0 : Tempo.seconds(baseMs, seen.incrementMs());
        if (baseMs == null || seconds <= 0 || seconds > SLOWEST_SECONDS) {
            return;
        }
        // Lichess's files have whole seconds, so the networks know no finer times.
        double clock = seen.clockMs() == null ? Double.NaN : Math.rint(seen.clockMs() / 1000.0);
        double spent = seen.spentMs() == null ? Double.NaN : Math.rint(seen.spentMs() / 1000.0);
        double share = spent / (seconds / 40);
        row.set(MoveInput.GAME_SECONDS, seconds);
        row.set(MoveInput.INCREMENT, requireNonNullElse(seen.incrementMs(), 0L) / 1000.0);
        row.set(MoveInput.CLOCK, clock);
        row.set(MoveInput.CLOCK_SHARE, (clock + 1) / (baseMs / 1000.0 + 1));
        row.set(MoveInput.SPENT, spent);
        row.set(MoveInput.SPENT_SHARE, share);
        row.set(MoveInput.SPENT_OF_CLOCK, spent / (clock + spent + 1));
        row.set(MoveInput.LAST_SPENT_SHARE, own.spentShare());
        row.set(MoveInput.USUAL_SPENT_SHARE, own.usualShare());
        row.set(MoveInput.SPENT_OVER_USUAL, (share + 0.1) / (row.get(MoveInput.USUAL_SPENT_SHARE) + 0.1));
    }

    private static void setMove(Row<MoveInput> row, Played played, Recent recent) {
        Move move = played.move();
        Choices choices = Choices.of(played.before(), recent.last().target());
        Choices replies = Choices.of(played.after(), move.to());
        row.set(MoveInput.WHITE, played.before().turn() == Color.WHITE);
        row.set(MoveInput.ROLE, played.role().ordinal());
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
        row.set(MoveInput.REPLY_GAIN, replies.bestGain() - played.captured());
        row.set(MoveInput.REPLY_CAPTURES, replies.soundCaptures());
        row.set(MoveInput.REPLIES, replies.legalMoves());
    }

    private static void setBook(Row<MoveInput> row, Played played, Book book) {
        Book.Entry kind = book.of(played.before(), played.move());
        row.set(MoveInput.POPULARITY, kind.count());
        row.set(MoveInput.POPULAR_WITH, kind.ratingOffset());
        if (row.get(MoveInput.PLY) > Book.PLIES) {
            return;
        }
        Book.Entry left = book.of(played.before());
        Book.Entry reached = book.of(played.after());
        if (left.count() > 0) {
            row.set(MoveInput.BOOK_SHARE, (double) reached.count() / left.count());
        }
        if (reached.count() > 0) {
            row.set(MoveInput.BOOK_COUNT, reached.count());
            row.set(MoveInput.BOOK_RATING, reached.ratingOffset());
            row.set(MoveInput.BOOK_RATING_GAINED, reached.ratingOffset() - left.ratingOffset());
        }
    }
}
