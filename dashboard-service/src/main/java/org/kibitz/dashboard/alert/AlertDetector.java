package org.kibitz.dashboard.alert;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.kibitz.dashboard.alert.RaisedAlerts.ply;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Alert;
import org.kibitz.events.Alert.Severity;
import org.kibitz.events.DeepEval;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.Evidence;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Header;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;
import org.kibitz.events.Start;
import org.kibitz.events.Stuck;
import org.kibitz.stage.Outbox;
import org.kibitz.stage.Store;

/**
 * Decides which candidates in a live game become alerts, and renews or withdraws them as the game is corrected and searched
 * deeper. An instance serves one call of the stage.
 */
public final class AlertDetector {
    /** A deep result can raise an alert for this many plies after its move, and for this long. */
    private static final int NEWS_PLIES = 6;

    private static final Duration NEWS_AGE = Duration.ofMinutes(10);

    /** In a fast game, a blunder within this many plies of the last alerted one must be more severe than it. */
    private static final int FAST_GAME_QUIET_PLIES = 20;

    private final String gameId;
    private final GameLine line;
    private final Store store;
    private final RaisedAlerts raised;
    private @Nullable String source;
    private PlayerNames names;
    private int resendUpTo;
    private int resentUpTo;

    public AlertDetector(String gameId, GameLine line, Store store, Outbox out) {
        this.gameId = gameId;
        this.line = line;
        this.store = store;
        AlertState state = requireNonNullElse(store.get(gameId + "#alerts", AlertState.class), AlertState.NEW);
        raised = new RaisedAlerts(state.raised(), out);
        source = state.source();
        names = new PlayerNames(state.white(), state.black());
        resendUpTo = state.resendUpTo();
        resentUpTo = state.resentUpTo();
    }

    /**
     * Takes the joined events, each once and in order. Apply each to the {@link GameLine} first.
     *
     * @param pliesBefore the line's length before the event
     * @param replaces whether it is a move that differs from the one that a rewind took from its ply
     */
    public void see(GameEvent event, int pliesBefore, boolean replaces) {
        if (event instanceof Start start) {
            raised.withdrawAndForget(alert -> true, event.receivedAt());
            cut(0, pliesBefore);
            source = start.source();
            names = PlayerNames.of(start.tags());
        } else if (event instanceof Header header) {
            names = PlayerNames.of(header.tags());
            stuck(header);
        } else if (event instanceof Rewind rewind) {
            raised.withdrawAndForget(alert -> voids(rewind, alert), event.receivedAt());
            cut(rewind.ply(), pliesBefore);
        } else if (event instanceof PlyRecord move) {
            if (replaces || move.ply() > resendUpTo) {
                resendUpTo = 0;
            } else {
                resentUpTo = move.ply();
            }
            move(requireNonNull(line.at(move.ply())));
        }
    }

    /** Takes a deep result. Apply it to the {@link GameLine} first. */
    public void reconsider(DeepEval result, Instant now) {
        PlyRecord move = line.at(result.ply());
        if (move == null) {
            // An alert of the first release can be about a move whose record was not stored.
            if (result.deep().loss() != null && result.deep().judgement() != Judgement.BLUNDER) {
                raised.withdraw(alert -> alert.id().equals(id(Alert.BLUNDER, result.seq())), now);
            }
            return;
        }
        for (Alert alert : raised.standing(Alert.BLUNDER)) {
            if (ply(alert) == move.ply()) {
                revise(alert, ScoreRules.blunder(line, move, names), now);
            }
        }
        for (Alert alert : raised.standing(Alert.SWING)) {
            PlyRecord end = line.at(ply(alert));
            if (end != null && ScoreRules.withinSwing(move.ply(), end.ply())) {
                revise(alert, swing(end), now);
            }
        }
        boolean recent = line.plies() - move.ply() <= NEWS_PLIES
                && now.isBefore(move.receivedAt().plus(NEWS_AGE))
                && !(line.finished() && result.deep().reviewed());
        if (recent && isNews(move)) {
            raiseForScore(move, now);
        }
    }

    public void save() {
        store.put(
                gameId + "#alerts",
                new AlertState(source, names.white(), names.black(), raised.entries(), resendUpTo, resentUpTo));
    }

    private static boolean voids(Rewind rewind, Alert alert) {
        return switch (alert.type()) {
            // A header says when a game is no longer stuck.
            case Alert.STUCK -> false;
            // Other tags or clocks leave a move as good as it was.
            case Alert.BLUNDER, Alert.SWING -> !rewind.sameMoves() && ply(alert) > rewind.ply();
            default -> ply(alert) > rewind.ply();
        };
    }

    /** A changed tag withdraws the whole line and sends it again. Such moves raise no alert, but a correction of the last few plies can. */
    private void cut(int kept, int pliesBefore) {
        resentUpTo = Math.min(resentUpTo, kept);
        if (kept == 0 || pliesBefore - kept > NEWS_PLIES) {
            resendUpTo = Math.max(resendUpTo, pliesBefore);
        }
    }

    private boolean isNews(PlyRecord move) {
        return !move.history() && !move.resultSignal() && move.ply() > resentUpTo;
    }

    private void move(PlyRecord move) {
        if (isNews(move)) {
            raiseForScore(move, move.receivedAt());
            AlertCandidate think = ClockRules.longThink(move, names);
            if (think != null) {
                raised.raise(alert(think, move, move.receivedAt()));
            }
        }
        if (ClockRules.moverHasRecovered(line, move)) {
            raised.recover(move.ply());
        }
        AlertCandidate trouble = raised.inTimeTrouble(move.ply()) ? null : ClockRules.timeTrouble(line, move, names);
        if (trouble != null && isNews(move)) {
            raised.raise(alert(trouble, move, move.receivedAt()));
        } else if (trouble != null && move.ply() <= resentUpTo) {
            raised.note(alert(trouble, move, move.receivedAt()));
        }
    }

    private void raiseForScore(PlyRecord move, Instant at) {
        AlertCandidate blunder = ScoreRules.blunder(line, move, names);
        if (blunder != null
                && !(ClockRules.fast(move) && blunder.severity() == Severity.LOW)
                && raised.standing(Alert.BLUNDER).stream().noneMatch(old -> covers(old, move, blunder))) {
            raised.raise(alert(blunder, move, at));
        }
        AlertCandidate swing = swing(move);
        if (swing != null && raised.standing(Alert.SWING).stream().allMatch(old -> ply(old) < move.ply())) {
            raised.raise(alert(swing, move, at));
        }
    }

    /** Whether an alert that has not been withdrawn already covers this blunder. */
    private static boolean covers(Alert old, PlyRecord move, AlertCandidate blunder) {
        return ply(old) == move.ply()
                || (ClockRules.fast(move)
                        && move.ply() - ply(old) <= FAST_GAME_QUIET_PLIES
                        && blunder.severity().compareTo(old.severity()) <= 0);
    }

    private @Nullable AlertCandidate swing(PlyRecord move) {
        int lastSwing = raised.standing(Alert.SWING).stream()
                .mapToInt(RaisedAlerts::ply)
                .filter(ply -> ply < move.ply())
                .max()
                .orElse(1);
        return ScoreRules.swing(line, move, lastSwing, names);
    }

    private void revise(Alert alert, @Nullable AlertCandidate candidate, Instant now) {
        if (candidate == null) {
            raised.withdraw(alert::equals, now);
        } else {
            raised.renew(alert, candidate);
        }
    }

    private void stuck(Header header) {
        Stuck stuck = header.stuck();
        String where = stuck == null ? "" : " is stuck at ply " + stuck.ply() + ": " + stuck.cause();
        if (stuck != null
                && raised.standing(Alert.STUCK).stream()
                        .anyMatch(old -> old.text().endsWith(where))) {
            return;
        }
        raised.withdrawAndForget(alert -> alert.type().equals(Alert.STUCK), header.receivedAt());
        if (stuck != null) {
            String text = names.white() + " against " + names.black() + where;
            AlertCandidate candidate =
                    new AlertCandidate(Alert.STUCK, Severity.HIGH, text, Evidence.ofCause(stuck.cause()));
            raised.raise(alert(id(Alert.STUCK, header.seq()), candidate, stuck.ply(), header.receivedAt()));
        }
    }

    /** A withdrawal is final, so an alert that a still deeper search brings back has a new id. */
    private Alert alert(AlertCandidate candidate, PlyRecord move, Instant at) {
        long earlier = raised.count(candidate.type(), move.ply());
        String id = id(candidate.type(), move.seq()) + (earlier == 0 ? "" : ":" + earlier);
        return alert(id, candidate, move.ply(), at);
    }

    private Alert alert(String id, AlertCandidate candidate, int ply, Instant at) {
        return new Alert(
                id,
                candidate.type(),
                false,
                gameId,
                ply,
                source,
                candidate.text(),
                at,
                candidate.severity(),
                candidate.evidence(),
                0);
    }

    private String id(String type, long causeSeq) {
        return type + ":" + gameId + ":" + causeSeq;
    }
}
