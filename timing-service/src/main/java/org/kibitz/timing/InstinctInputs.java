package org.kibitz.timing;

import static java.util.Objects.requireNonNull;

import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.chess.Uci;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Book;
import org.kibitz.models.trees.inputs.Played;
import org.kibitz.timing.instinct.Glance;
import org.kibitz.timing.instinct.Trail;

/** The inputs that say how obvious the next move is to a person, and how expected the last ones were. */
final class InstinctInputs {
    private InstinctInputs() {}

    static void setChances(Row<TimingInput> row, Position position, Glance glance, History now) {
        Trail trail = now.trail();
        long pawns = position.pieces(Role.PAWN);
        int king = position.king(position.turn());
        int forward = position.turn() == Color.WHITE ? 1 : -1;
        row.set(TimingInput.ENTROPY, glance.entropy());
        row.set(TimingInput.RUNNER_UP_CHANCE, glance.runnerUpChance());
        row.set(TimingInput.CAPTURE_CHANCE, glance.chance(position::isCapture));
        row.set(TimingInput.RECAPTURE_CHANCE, glance.chance(move -> move.to() == trail.to()));
        row.set(TimingInput.PAWN_CHANCE, glance.chance(move -> Squares.contains(pawns, move.from())));
        row.set(TimingInput.KING_CHANCE, glance.chance(move -> move.from() == king));
        row.set(TimingInput.SAME_MAN_CHANCE, glance.chance(move -> move.from() == trail.ownTo()));
        row.set(
                TimingInput.RETREAT_CHANCE,
                glance.chance(move -> forward * (Squares.rank(move.to()) - Squares.rank(move.from())) < 0));
        String best = now.engine() == null ? null : now.engine().bestMove();
        if (best != null) {
            row.set(TimingInput.BEST_CHANCE, glance.chance(Uci.parse(position, best)::equals));
        }
    }

    static void setFavourite(Row<TimingInput> row, Position position, Glance glance, Book book) {
        Move move = glance.favourite();
        Played favourite = Played.of(position, move);
        row.set(TimingInput.FAVOURITE_CHANCE, glance.favouriteChance());
        row.set(TimingInput.FAVOURITE_MAN_CHANCE, glance.chance(other -> other.from() == move.from()));
        row.set(TimingInput.FAVOURITE_TARGET_CHANCE, glance.chance(other -> other.to() == move.to()));
        row.set(TimingInput.FAVOURITE_ROLE, favourite.role().ordinal());
        row.set(TimingInput.FAVOURITE_CAPTURED, favourite.captured());
        row.set(TimingInput.FAVOURITE_GAIN, favourite.gain());
        row.set(TimingInput.FAVOURITE_ADVANCE, favourite.advance());
        row.set(TimingInput.FAVOURITE_CHECKS, favourite.after().isCheck());
        row.set(TimingInput.FAVOURITE_POPULARITY, book.of(position, move).count());
        row.set(TimingInput.FAVOURITE_BOOK_COUNT, book.of(favourite.after()).count());
    }

    static void setPast(Row<TimingInput> row, Glance glance, History now, History before) {
        row.set(TimingInput.LAST_CHANCE, now.lastChance());
        row.set(TimingInput.LAST_ENTROPY, requireNonNull(now.lastFaced()).entropy());
        row.set(TimingInput.FORESEEN_CHANCE, now.lastChance() * glance.favouriteChance());
        row.set(TimingInput.USUAL_SURPRISE, now.surprise().mean());
        if (before.lastFaced() != null) {
            row.set(TimingInput.OWN_LAST_CHANCE, before.lastChance());
            row.set(TimingInput.OWN_LAST_ENTROPY, before.lastFaced().entropy());
        }
    }
}
