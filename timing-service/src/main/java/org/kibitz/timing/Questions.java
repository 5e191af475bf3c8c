package org.kibitz.timing;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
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

/** Turns moves into the model's inputs, for serving and for training alike. */
public final class Questions {
    private final Book book;

    /** @param question null where the position is final or nothing is known of any clock */
    record Next(History history, @Nullable Question question) {}

    public Questions(Book book) {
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
        Pace mover = before.own().withClock(move.clockMs()).withClock(clocks.leftMs(move.color()));
        if (move.spentMs() != null && before.budget() != null) {
            mover = mover.after(move.spentMs(), before.budget());
        }
        Pace thinker = before.other().withClock(clocks.leftMs(move.color().opposite()));
        Budget budget = ClockInputs.budget(thinker, mover, clocks, position);
        int bookCount = book.of(position).count();
        History now = new History(
                thinker,
                mover,
                budget,
                played.move().to(),
                played.captured(),
                bookCount > 0 ? 0 : before.pliesOutOfBook() + 1,
                EngineView.of(move, before.engine()));
        Choices choices = Choices.of(position, played.move().to());
        if (budget == null || choices.legalMoves() == 0 || position.isInsufficientMaterial()) {
            return new Next(now, null);
        }
        Row<TimingInput> row = new Row<>(TimingInput.class);
        row.set(TimingInput.PLY, move.ply());
        row.set(TimingInput.BOOK_COUNT, bookCount);
        row.set(TimingInput.PLIES_OUT_OF_BOOK, now.pliesOutOfBook());
        setRatings(row, tags.player(move.color().opposite()), tags.player(move.color()));
        ClockInputs.setClocks(row, budget, mover, clocks);
        ClockInputs.setPaces(row, budget, thinker, mover);
        BoardInputs.setPosition(row, position, choices);
        BoardInputs.setLastMove(row, played, before, book);
        BoardInputs.setEngine(row, played, now.engine(), before.engine(), book);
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
