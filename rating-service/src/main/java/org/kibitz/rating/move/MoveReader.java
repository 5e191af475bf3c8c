package org.kibitz.rating.move;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Eval;
import org.kibitz.events.PlyRecord;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Book;
import org.kibitz.models.trees.inputs.EngineView;

/** Reads a game's moves, one after another, into {@link Clues}. */
public record MoveReader(Book book, Coder coder, Difficulty difficulty) {
    /** What is remembered between moves. */
    public record Memory(Recent recent, @Nullable EngineView engine) {
        public static final Memory START = new Memory(Recent.START, null);
    }

    /** A move's clues, and the memory after it. */
    public record Read(Clues clues, Memory memory) {}

    public Read read(PlyRecord move, Memory memory) {
        return read(Seen.of(move), memory, move.eval(), EngineView.of(move, memory.engine()));
    }

    /** A move that no engine has seen. */
    public Read read(Seen seen, Memory memory) {
        return read(seen, memory, null, null);
    }

    private Read read(Seen seen, Memory memory, @Nullable Eval eval, @Nullable EngineView engine) {
        Row<MoveInput> row = MoveRows.of(seen, memory.recent(), book);
        float think = Difficulty.think(row);
        Clues clues = new Clues(
                seen.side(),
                seen.phase(),
                coder.codes(row, seen.played()),
                row.get(MoveInput.GAME_SECONDS),
                !Float.isNaN(row.get(MoveInput.SPENT)),
                Float.isNaN(think) ? 0 : difficulty.of(row),
                think,
                Verdict.of(eval, engine, memory.engine(), row));
        return new Read(clues, new Memory(memory.recent().after(seen.played(), row), engine));
    }
}
