package org.kibitz.timing;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.events.Clocks;
import org.kibitz.events.GameTags;
import org.kibitz.events.Player;
import org.kibitz.events.PlyRecord;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Book;
import org.kibitz.models.trees.inputs.Choices;
import org.kibitz.models.trees.inputs.EngineView;
import org.kibitz.models.trees.inputs.Played;
import org.kibitz.timing.instinct.Glance;
import org.kibitz.timing.instinct.Instinct;
import org.kibitz.timing.instinct.Trail;

/** Turns moves into the model's inputs, for serving and for training alike. */
public final class Questions {
    private final Book book;
    private final Instinct instinct;

    /** @param question null where the position is final or nothing is known of any clock */
    record Next(History history, @Nullable Question question) {}

    public Questions(Book book, Instinct instinct) {
        this.instinct = instinct;
        this.book = book;
    }

    /** The questions of a whole game, by the ply after which each is asked. */
    public Map<Integer, Question> of(GameTags tags, List<PlyRecord> moves) {
        Map<Integer, Question> questions = new LinkedHashMap<>();
        History history = History.START;
        for (PlyRecord move : moves) {
            Next next = after(tags, history, move);
            history = next.history();
            if (next.question() != null) {
                questions.put(move.ply(), next.question());
            }
        }
        return questions;
    }

    Next after(GameTags tags, History before, PlyRecord move) {
        Played played = Played.of(move);
        Position position = played.after();
        Clocks clocks = requireNonNullElse(move.clocks(), ClockInputs.UNKNOWN);
        Impression lastFaced = before.faced() != null
                ? before.faced()
                : Impression.of(instinct.glance(
                        played.before(), before.trail(), played.before().legalMoves()));
        Pace mover = before.own().withClock(move.clockMs()).withClock(clocks.leftMs(move.color()));
        if (move.spentMs() != null && before.budget() != null) {
            mover = mover.after(move.spentMs(), before.budget(), lastFaced);
        }
        Pace thinker = before.other().withClock(clocks.leftMs(move.color().opposite()));
        Budget budget = ClockInputs.budget(thinker, mover, clocks, position);
        int bookCount = book.of(position).count();
        Trail trail = before.trail().after(played.before(), played.move());
        List<Move> moves = position.legalMoves();
        Glance glance = moves.isEmpty() ? null : instinct.glance(position, trail, moves);
        double surprise = lastFaced.logTotal() - instinct.appeal(played.before(), before.trail(), played.move());
        History now = new History(
                thinker,
                mover,
                budget,
                trail,
                glance == null ? null : Impression.of(glance),
                lastFaced,
                (float) StrictMath.exp(-surprise),
                before.surprise().after(surprise, 1),
                bookCount > 0 ? 0 : before.pliesOutOfBook() + 1,
                EngineView.of(move, before.engine()));
        if (budget == null || glance == null || position.isInsufficientMaterial()) {
            return new Next(now, null);
        }
        Row<TimingInput> row = new Row<>(TimingInput.class);
        row.set(TimingInput.PLY, move.ply());
        row.set(TimingInput.BOOK_COUNT, bookCount);
        row.set(TimingInput.PLIES_OUT_OF_BOOK, now.pliesOutOfBook());
        setRatings(row, tags.player(move.color().opposite()), tags.player(move.color()));
        ClockInputs.setClocks(row, budget, mover, clocks);
        ClockInputs.setPaces(row, budget, thinker, mover, Impression.of(glance));
        BoardInputs.setPosition(row, position, Choices.of(position, trail.to()));
        BoardInputs.setNetworks(row, move);
        BoardInputs.setLastMove(row, played, before, book);
        BoardInputs.setEngine(row, played, now.engine(), before.engine(), book);
        InstinctInputs.setChances(row, position, glance, now);
        InstinctInputs.setFavourite(row, position, glance, book);
        InstinctInputs.setPast(row, glance, now, before);
        return new Next(now, new Question(budget, row));
    }

    private static void setRatings(Row<TimingInput> row, @Nullable Player own, @Nullable Player other) {
        if (own != null && own.rating() != null) {
            row.set(TimingInput.OWN_RATING, own.rating());
            if (other != null && other.rating() != null) {
                row.set(TimingInput.RATING_LEAD, own.rating() - other.rating());
            }
        }
    }
}
