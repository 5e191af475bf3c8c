package org.kibitz.feature;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.events.Clocks;
import org.kibitz.events.GameTags;
import org.kibitz.events.RunningClocks;
import org.kibitz.events.Stuck;
import org.kibitz.events.Terminations;
import org.kibitz.events.Update;
import org.kibitz.feature.Game.Ending;
import org.kibitz.stage.Outbox;
import org.kibitz.stage.Store;

/** What one update does to a game: works out the game as it now is, and publishes the difference. */
final class Change {
    private final Intake intake;
    private final Update update;
    private final Game old;
    private final boolean leads;
    private final GameTags tags;
    private final Line line;
    private final OverwrittenClocks overwritten;
    private final Comparison moves;
    private final @Nullable Ending ending;
    private final @Nullable Stuck stuck;
    private final boolean signalled;

    Change(Intake intake, Store store) {
        this.intake = intake;
        update = intake.gap() == null ? intake.update() : withoutMoves(intake.update());
        old = intake.game();
        leads = intake.sources().ledBy(update);
        Position start = intake.start();
        tags = Known.tags(old.tags(), update.tags(), leads, start);
        Position last = old.plies() == 0 || intake.restart() ? start : Fen.parse(old.fen(), start.isChess960());
        line = new Line(store, update.gameId(), old.plies(), start, last);
        if (intake.restart()) {
            line.cut(0);
        }
        boolean board = ResultSignal.possibleIn(tags);
        overwritten = new OverwrittenClocks(intake.result() != null, old.ending() != null);
        moves = new Comparison(line, update, intake.sources(), board, overwritten);
        ending = ending();
        stuck = stuck();
        signalled = board
                && ending != null
                && Terminations.playedOut(ending.result(), ending.termination())
                && stuck == null
                && line.size() > 0
                && ResultSignal.shows(line.get(line.size() - 1), ending.result());
    }

    void apply(Store store, Outbox out) {
        Announcer announcer = new Announcer(out, update.gameId(), old, store.expiredSeq(), intake.now());
        int kept = kept();
        boolean reopened = old.ending() != null && (ending == null || line.size() > old.plies());
        boolean rewound = kept < old.plies() || reopened || intake.restart();
        if (rewound) {
            announcer.rewind(kept, onlySettlesClocks(kept));
        }
        // A game that goes on is no longer stuck, and is said to be so before its next move.
        Stuck stuckSoFar = Objects.equals(stuck, old.stuck()) && !intake.restart() ? stuck : null;
        if (old.seq() == 0 || intake.restart()) {
            announcer.start(update.source(), tags);
        } else if (!tags.equals(old.tags()) || !Objects.equals(stuckSoFar, old.stuck())) {
            announcer.header(tags, stuckSoFar);
        }
        Tip tip = announcer.moves(line, kept, tipAt(kept), signalled);
        if (!Objects.equals(stuck, stuckSoFar)) {
            announcer.header(tags, stuck);
        }
        if (ending != null && (rewound || !ending.equals(old.ending()))) {
            announcer.finish(ending);
        }
        announceRunningClocks(store, announcer, tip);
        line.save();
        store.put(update.gameId(), game(announcer, tip, complain(out)));
    }

    private void announceRunningClocks(Store store, Announcer announcer, Tip tip) {
        RunningClocks offered = update.runningClocks() == null ? overwritten.readings() : update.runningClocks();
        if (offered == null || !leads || ending != null || moves.reached() < line.size()) {
            return;
        }
        String key = ClockReading.key(update.gameId());
        ClockReading before = store.get(key, ClockReading.class);
        ClockReading.Turn turn = new ClockReading.Turn(line.size(), announcer.revision(), line.toMove(line.size()));
        Clocks afterMove = tip.clocks(line.position(line.size()).turn());
        ClockReading reading = ClockReading.next(before, offered, turn, afterMove, intake.now());
        if (!reading.equals(before)) {
            store.put(key, reading);
        }
        RunningClocks news = reading.newsSince(before);
        if (news != null) {
            announcer.runningClocks(tags, stuck, news);
        }
    }

    /** Whether the only reason for a rewind is that provisional clocks of a game in play got their final values. */
    private boolean onlySettlesClocks(int kept) {
        return kept == moves.held()
                && old.ending() == null
                && !moves.withdrew()
                && !moves.correctedClock()
                && !intake.restart()
                && Known.sameToModels(tags, old.tags());
    }

    /** How many of the published plies still hold. */
    private int kept() {
        if (!Known.sameToModels(tags, old.tags())) {
            return 0;
        }
        int kept = moves.held();
        if (old.signalled() && !(signalled && line.size() == old.plies())) {
            kept = Math.min(kept, old.plies() - 1);
        }
        if (signalled && !(old.signalled() && line.size() == old.plies())) {
            kept = Math.min(kept, line.size() - 1);
        }
        return kept;
    }

    /** Only a correction plays the game again. */
    private Tip tipAt(int plies) {
        if (plies == old.plies() && plies > 0) {
            return old.tip().withRecentPositions(line, plies);
        }
        Tip tip = Tip.start(tags, intake.start());
        for (int index = 0; index < plies; index++) {
            tip = tip.after(line.get(index), line.position(index + 1));
        }
        return tip;
    }

    private @Nullable Ending ending() {
        Ending known = old.ending();
        String result = intake.result();
        if (result == null) {
            boolean changed = moves.withdrew() || intake.restart() || line.size() > old.plies();
            boolean goesOn = update.complete() ? changed || intake.sources().finished() : changed && saysOngoing();
            return leads && goesOn ? null : known;
        }
        return Endings.merge(known, result, update, leads);
    }

    private @Nullable Stuck stuck() {
        if (leads && moves.refused() != null && moves.reached() == line.size()) {
            return moves.refused();
        }
        boolean moved = moves.withdrew() || intake.restart() || line.size() != old.plies();
        return moved || (leads && update.complete()) ? null : old.stuck();
    }

    private boolean saysOngoing() {
        return update.result() != null && update.result().strip().equals("*");
    }

    private @Nullable String complain(Outbox out) {
        String complaint = complaint();
        if (complaint != null && !complaint.equals(old.complaint())) {
            out.report("game " + update.gameId() + ": " + complaint);
        }
        return complaint == null && line.size() == old.plies() && moves.held() == old.plies()
                ? old.complaint()
                : complaint;
    }

    private @Nullable String complaint() {
        Stuck refused = moves.refused();
        if (refused != null) {
            return (refused.equals(stuck) ? "stuck at ply " : "ignored from ply ") + refused.ply() + ": "
                    + refused.cause();
        }
        if (intake.gap() != null || moves.conflict() != null) {
            return intake.gap() == null ? moves.conflict() : intake.gap();
        }
        String result = update.result();
        return result != null && !result.isBlank() && intake.result() == null && !saysOngoing()
                ? "the result must be 1-0, 0-1, 1/2-1/2, 0-0, 1/2-0, 0-1/2 or *"
                : null;
    }

    private Game game(Announcer announcer, Tip tip, @Nullable String complaint) {
        return new Game(
                Game.FORMAT,
                announcer.seq(),
                announcer.revision(),
                old.mode(),
                tags,
                intake.sources().after(update, intake.result() != null, moves.reached(), line.size(), intake.now()),
                line.size(),
                Fen.write(line.position(line.size())),
                tip,
                ending,
                signalled,
                stuck,
                complaint);
    }

    private static Update withoutMoves(Update update) {
        return update.withMoves(0, List.of(), false).withRunningClocks(null);
    }
}
