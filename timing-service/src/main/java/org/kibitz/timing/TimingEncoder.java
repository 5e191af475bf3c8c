package org.kibitz.timing;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.events.Clocks;
import org.kibitz.events.GameTags;
import org.kibitz.events.ListedRatings;
import org.kibitz.events.Player;
import org.kibitz.events.PlyRecord;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.human.LastMoves;
import org.kibitz.models.human.MoveProbabilities;
import org.kibitz.models.human.Mover;
import org.kibitz.models.human.ScoredMoves;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Book;
import org.kibitz.models.trees.inputs.Choices;
import org.kibitz.models.trees.inputs.EngineView;
import org.kibitz.models.trees.inputs.Played;

/** Turns moves into the model's inputs, for serving and for training alike. */
public final class TimingEncoder {
    private final Book book;
    private final HumanModel human;

    /** @param question null where the position is final or nothing is known of any clock */
    record Next(History history, @Nullable TimingRow question) {}

    public TimingEncoder(Book book, HumanModel human) {
        this.human = human;
        this.book = book;
    }

    /** The questions of a whole game, by the ply after which each is asked. */
    public Map<Integer, TimingRow> of(GameTags tags, List<PlyRecord> moves) {
        Map<Integer, TimingRow> questions = new LinkedHashMap<>();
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
        ListedRatings listed = ListedRatings.of(tags);
        MoveChances lastFaced = before.faced();
        if (lastFaced == null) {
            Mover first = Mover.of(move.color(), listed, clocks);
            lastFaced = MoveChances.of(
                    played.before(),
                    human.score(played.before(), before.trail()).at(first.level(), first.conditions()));
        }
        Pace mover = before.own().withClock(move.clockMs()).withClock(clocks.leftMs(move.color()));
        if (move.spentMs() != null && before.budget() != null) {
            mover = mover.after(move.spentMs(), before.budget(), lastFaced);
        }
        Pace thinker = before.other().withClock(clocks.leftMs(move.color().opposite()));
        Budget budget = ClockInputs.budget(thinker, mover, clocks, position);
        int bookCount = book.of(position).count();
        LastMoves trail = before.trail().after(played.before(), played.move());
        Mover next = Mover.of(move.color().opposite(), listed, clocks);
        ScoredMoves scores = position.legalMoves().isEmpty() ? null : human.score(position, trail);
        MoveProbabilities chances = scores == null ? null : scores.at(next.level(), next.conditions());
        MoveChances faced = chances == null ? null : MoveChances.of(position, chances);
        float lastChance = lastFaced.chance(move.uci());
        EngineView engine = EngineView.of(move, before.engine());
        History now = new History(
                thinker,
                mover,
                budget,
                trail,
                faced,
                lastFaced,
                lastChance,
                before.surprise().after(-StrictMath.log(lastChance), 1),
                bookCount > 0 ? 0 : before.pliesOutOfBook() + 1,
                engine);
        if (budget == null || scores == null || chances == null || faced == null || position.isInsufficientMaterial()) {
            return new Next(now, null);
        }
        Row<TimingInput> row = new Row<>(TimingInput.class);
        row.set(TimingInput.PLY, move.ply());
        row.set(TimingInput.BOOK_COUNT, bookCount);
        row.set(TimingInput.PLIES_OUT_OF_BOOK, now.pliesOutOfBook());
        setRatings(row, tags.player(move.color().opposite()), tags.player(move.color()));
        ClockInputs.setClocks(row, budget, mover, clocks);
        ClockInputs.setPaces(row, budget, thinker, mover, faced);
        BoardInputs.setPosition(row, position, Choices.of(position, trail.to()));
        BoardInputs.setNetworks(row, move);
        BoardInputs.setLastMove(row, played, before, book);
        BoardInputs.setEngine(row, played, now.engine(), before.engine(), book);
        HumanInputs.setChances(row, position, chances, now);
        HumanInputs.setAlternatives(row, scores, next, chances, engine == null ? null : engine.searched(position));
        HumanInputs.setFavourite(row, position, chances, book);
        HumanInputs.setPast(row, now, before);
        return new Next(now, new TimingRow(budget, row));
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
