package org.kibitz.feature;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.MoveException;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.events.Stuck;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;

/** Compares an update's moves with a game's line, and changes the line as far as the update's source may. */
final class MoveComparison {
    private final MoveList line;
    private final Update update;
    private final SourceLeadership sources;
    private final OverwrittenClocks overwritten;
    private int held;
    private int reached;
    private boolean withdrew;
    private boolean correctedClock;
    private @Nullable Stuck refused;
    private @Nullable String conflict;

    /** The update must leave no gap. */
    MoveComparison(
            MoveList line, Update update, SourceLeadership sources, boolean board, OverwrittenClocks overwritten) {
        this.line = line;
        this.update = update;
        this.sources = sources;
        this.overwritten = overwritten;
        this.held = line.size();
        this.reached = update.fromPly();
        List<UpdateMove> moves = update.moves();
        for (int i = 0; i < moves.size(); i++) {
            try {
                if (!take(moves.get(i))) {
                    break;
                }
            } catch (MoveException e) {
                if (!board || !ResultSignal.explains(moves.subList(i, moves.size()), line.position(reached))) {
                    refused = new Stuck(reached + 1, String.valueOf(e.getMessage()));
                }
                break;
            }
            reached++;
        }
        if (update.complete() && sources.ledBy(update) && reached < Math.min(sources.plies(), line.size())) {
            withdrawFrom(reached);
        }
    }

    /** How many plies of the old line are unchanged, including their clocks. */
    int held() {
        return held;
    }

    /** How many plies of the new line the update confirms. */
    int reached() {
        return reached;
    }

    /** Whether a move was replaced or taken back. */
    boolean withdrew() {
        return withdrew;
    }

    /** Whether a time changed that was neither provisional nor missing. */
    boolean correctedClock() {
        return correctedClock;
    }

    /** The move that could not be played, at which the comparison stopped. */
    @Nullable
    Stuck refused() {
        return refused;
    }

    /** How a source that may not correct the game differs from it. */
    @Nullable
    String conflict() {
        return conflict;
    }

    private boolean take(UpdateMove offered) {
        Ply known = reached < line.size() ? line.get(reached) : null;
        if (known != null && known.spelledAs(offered)) {
            amend(known, offered);
            return true;
        }
        Position before = line.position(reached);
        Move move = offered.uci() == null
                ? San.parse(before, Objects.requireNonNull(offered.san()))
                : Uci.parse(before, offered.uci());
        String uci = Uci.write(before, move);
        if (known != null && known.uci().equals(uci)) {
            amend(known, offered);
            return true;
        }
        String san = San.write(before, move);
        if (known != null) {
            if (!sources.ledBy(update)) {
                conflict = update.source() + " has " + san + " at ply " + (reached + 1) + " where " + sources.leader()
                        + ", which leads, has " + known.san();
                return false;
            }
            withdrawFrom(reached);
        }
        line.add(Ply.of(uci, san, offered), before.play(move));
        return true;
    }

    private void amend(Ply known, UpdateMove offered) {
        boolean leads = sources.ledBy(update);
        boolean last = reached + 1 == update.fromPly() + update.moves().size();
        Ply merged = known.merged(offered, leads);
        if (overwritten.isRunning(known, offered, last)) {
            long readingMs = Objects.requireNonNull(offered.clockMs());
            overwritten.add(line.toMove(reached), readingMs);
            merged = leads ? known.overwrittenWith(readingMs) : known;
        }
        if (!merged.equals(known)) {
            line.amend(reached, merged);
        }
        if (!merged.timedAs(known)) {
            held = Math.min(held, reached);
            correctedClock |= !known.provisional() && (known.clockMs() != null || !offered.provisional());
        }
    }

    private void withdrawFrom(int plies) {
        line.cut(plies);
        held = Math.min(held, plies);
        withdrew = true;
    }
}
