package org.kibitz.rating;

import org.kibitz.events.GameTags;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Ratings;
import org.kibitz.events.Ratings.Estimate;
import org.kibitz.events.Side;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.trees.TreeFiles;
import org.kibitz.models.trees.inputs.Book;
import org.kibitz.stage.PlyFold;

/** Both players' running Elo, from the moves and clocks alone: it reads no tag. Safe for many threads. */
public final class RatingFold implements PlyFold<RatingState> {
    /** The share of the way to the newest estimate that the shown one moves each ply. */
    private static final double FOLLOW = 0.4;

    private final MoveRows rows;
    private final RatingModel model;

    public RatingFold(Book book, RatingModel model) {
        this.rows = new MoveRows(book);
        this.model = model;
    }

    public static RatingFold load(ModelFiles models) {
        TreeFiles files = new TreeFiles(models, RatingModel.NAME, RatingModel.FORMAT, RatingModel.INPUTS);
        return new RatingFold(files.book(), RatingModel.load(files));
    }

    @Override
    public Class<RatingState> stateType() {
        return RatingState.class;
    }

    @Override
    public RatingState initial(GameTags tags) {
        return RatingState.START;
    }

    @Override
    public Step<RatingState> step(GameTags tags, RatingState state, PlyRecord move) {
        MoveRows.Next next = rows.after(state.recent(), move);
        Evidence evidence = state.evidence().after(next.row(), model.score(next.row()));
        double follow = evidence.plies() == 1 ? 1 : FOLLOW;
        double mover = state.waiter() + follow * (model.game().predict(evidence.row(true)) - state.waiter());
        double waiter = state.mover() + follow * (model.game().predict(evidence.row(false)) - state.mover());
        Estimate moved = model.interval().around(mover, evidence);
        Estimate waited = model.interval().around(waiter, evidence);
        Ratings ratings = move.color() == Side.WHITE ? new Ratings(moved, waited) : new Ratings(waited, moved);
        return new Step<>(
                new RatingState(next.recent(), evidence, mover, waiter), move.withParts(null, null, null, ratings));
    }
}
