package org.kibitz.timing;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;
import org.kibitz.chess.Squares;
import org.kibitz.models.human.LastMoves;
import org.kibitz.models.human.MoveOutput;
import org.kibitz.models.human.MoveProbabilities;
import org.kibitz.models.human.MoveProbabilities.Choice;
import org.kibitz.models.human.Mover;
import org.kibitz.models.human.ScoredMoves;
import org.kibitz.models.human.SearchedMoves;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Book;
import org.kibitz.models.trees.inputs.Played;

/** The inputs that say how obvious the next move is to a person, and how expected the last ones were. */
final class HumanInputs {
    private HumanInputs() {}

    static void setChances(Row<TimingInput> row, Position position, MoveProbabilities chances, History now) {
        LastMoves trail = now.trail();
        long pawns = position.pieces(Role.PAWN);
        int king = position.king(position.turn());
        int forward = position.turn() == Color.WHITE ? 1 : -1;
        row.set(TimingInput.ENTROPY, chances.entropy());
        List<Choice> likeliest = chances.likeliest(3);
        row.set(
                TimingInput.RUNNER_UP_CHANCE,
                likeliest.size() < 2 ? 0 : likeliest.get(1).probability());
        row.set(
                TimingInput.THIRD_CHANCE,
                likeliest.size() < 3 ? 0 : likeliest.get(2).probability());
        row.set(TimingInput.MISTAKE_LOGIT, chances.mistakeLogit());
        row.set(TimingInput.CAPTURE_CHANCE, chances.probabilityOfAny(position::isCapture));
        row.set(TimingInput.RECAPTURE_CHANCE, chances.probabilityOfAny(move -> move.to() == trail.to()));
        row.set(TimingInput.PAWN_CHANCE, chances.probabilityOfAny(move -> Squares.contains(pawns, move.from())));
        row.set(TimingInput.KING_CHANCE, chances.probabilityOfAny(move -> move.from() == king));
        row.set(TimingInput.SAME_MAN_CHANCE, chances.probabilityOfAny(move -> move.from() == trail.ownTo()));
        row.set(
                TimingInput.RETREAT_CHANCE,
                chances.probabilityOfAny(move -> forward * (Squares.rank(move.to()) - Squares.rank(move.from())) < 0));
    }

    /** How the favourite fares with weaker and stronger players, and how the engine's choice looks to people. */
    static void setAlternatives(
            Row<TimingInput> row,
            ScoredMoves scores,
            Mover mover,
            MoveProbabilities chances,
            @Nullable SearchedMoves searched) {
        Move favourite = chances.likeliest(1).get(0).move();
        MoveProbabilities strong = scores.at(MoveOutput.HIGHEST_LEVEL, mover.conditions());
        row.set(TimingInput.STRONG_ENTROPY, strong.entropy());
        row.set(TimingInput.FAVOURITE_BY_LEVEL, scores.output(favourite, MoveOutput.BY_LEVEL));
        row.set(TimingInput.FAVOURITE_STRONG_GAIN, strong.logLikelihood(favourite) - chances.logLikelihood(favourite));
        row.set(TimingInput.FAVOURITE_LOGIT, scores.output(favourite, MoveOutput.LOGIT));
        row.set(TimingInput.FAVOURITE_RISK, scores.output(favourite, MoveOutput.MISTAKE));
        if (searched != null) {

            row.set(TimingInput.BEST_CHANCE, chances.probability(searched.best()));
            row.set(TimingInput.BEST_BY_LEVEL, scores.output(searched.best(), MoveOutput.BY_LEVEL));
            row.set(TimingInput.BEST_RISK, scores.output(searched.best(), MoveOutput.MISTAKE));
        }
    }

    static void setFavourite(Row<TimingInput> row, Position position, MoveProbabilities chances, Book book) {
        Move move = chances.likeliest(1).get(0).move();
        Played favourite = Played.of(position, move);
        row.set(TimingInput.FAVOURITE_CHANCE, chances.probability(move));
        row.set(TimingInput.FAVOURITE_MAN_CHANCE, chances.probabilityOfAny(other -> other.from() == move.from()));
        row.set(TimingInput.FAVOURITE_TARGET_CHANCE, chances.probabilityOfAny(other -> other.to() == move.to()));
        row.set(TimingInput.FAVOURITE_ROLE, favourite.role().ordinal());
        row.set(TimingInput.FAVOURITE_CAPTURED, favourite.captured());
        row.set(TimingInput.FAVOURITE_GAIN, favourite.gain());
        row.set(TimingInput.FAVOURITE_ADVANCE, favourite.advance());
        row.set(TimingInput.FAVOURITE_CHECKS, favourite.after().isCheck());
        row.set(TimingInput.FAVOURITE_POPULARITY, book.of(position, move).count());
        row.set(TimingInput.FAVOURITE_BOOK_COUNT, book.of(favourite.after()).count());
    }

    static void setPast(Row<TimingInput> row, History now, History before) {
        row.set(TimingInput.LAST_CHANCE, now.lastChance());
        row.set(TimingInput.LAST_ENTROPY, requireNonNull(now.lastFaced()).entropy());
        row.set(
                TimingInput.FORESEEN_CHANCE,
                now.lastChance() * requireNonNull(now.faced()).favouriteChance());
        row.set(TimingInput.USUAL_SURPRISE, now.surprise().mean());
        if (before.lastFaced() != null) {
            row.set(TimingInput.OWN_LAST_CHANCE, before.lastChance());
            row.set(TimingInput.OWN_LAST_ENTROPY, before.lastFaced().entropy());
        }
    }
}
