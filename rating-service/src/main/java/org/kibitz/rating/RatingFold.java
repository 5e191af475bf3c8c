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
        if (move.resultSignal() && state.evidence().plies() > 0) {
            return new Step<>(state, shown(state, move, move.color().opposite()));
        }
        MoveRows.Next next = rows.after(state.recent(), move);
        Evidence evidence = state.evidence().after(next.row(), model.score(next.row()));
        double follow = evidence.plies() == 1 ? 1 : FOLLOW;
        double mover = state.waiter() + follow * (model.elo(evidence, true) - state.waiter());
        double waiter = state.mover() + follow * (model.elo(evidence, false) - state.mover());
        RatingState after = new RatingState(next.recent(), evidence, mover, waiter);
        return new Step<>(after, shown(after, move, move.color()));
    }

    private PlyRecord shown(RatingState state, PlyRecord move, Side mover) {
        Estimate moved = model.interval().around(state.mover(), state.evidence());
        Estimate waited = model.interval().around(state.waiter(), state.evidence());
        Ratings ratings = mover == Side.WHITE ? new Ratings(moved, waited) : new Ratings(waited, moved);
        return move.withParts(null, null, null, ratings);
    }
}
