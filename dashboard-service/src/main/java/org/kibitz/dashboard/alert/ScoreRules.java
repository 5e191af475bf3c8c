package org.kibitz.dashboard.alert;

import static org.kibitz.events.Evidence.numbered;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Alert;
import org.kibitz.events.Alert.Severity;
import org.kibitz.events.BestKnown;
import org.kibitz.events.Eval.Judgement;
import org.kibitz.events.Evidence;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.export.BetterMoves;

/** Which changes of the best-known score deserve an alert. Amounts are in points of win percent. */
final class ScoreRules {
    /** The win percent from which a side counts as winning: about +2.3 pawns. */
    private static final double WINNING = 70;

    private static final double LARGE_CHANGE = 30;
    private static final double FAST_GAME_CHANGE = 40;
    private static final double SWING = 25;
    private static final int SWING_PLIES = 6;

    /** A single step of this much is a blunder, and no part of a swing. */
    private static final double BLUNDER = 15;

    private ScoreRules() {}

    static @Nullable AlertCandidate blunder(GameLine line, PlyRecord move, PlayerNames names) {
        BestKnown known = searched(move);
        Double loss = known == null ? null : known.loss();
        if (known == null || loss == null || known.judgement() != Judgement.BLUNDER) {
            return null;
        }
        // Worked out from the loss, since the last ply's score can be from a search of another depth.
        double after = view(move.color(), known.winPercent());
        double before = Math.min(100, after + loss);
        Severity severity = severity(standing(before) - standing(after), loss, ClockRules.fast(move));
        String better = BetterMoves.of(line.at(move.ply() - 1), move).stream()
                .findFirst()
                .orElse(null);
        String text = names.of(move.color()) + " blundered with " + numbered(move) + ": their win percent fell from "
                + Math.round(before) + " to " + Math.round(after)
                + (better == null ? "" : ", and " + better + " was better");
        Evidence.Score score = score(move.ply() - 1, view(move.color(), before), known, better);
        return new AlertCandidate(Alert.BLUNDER, severity, text, Evidence.of(move, score));
    }

    /** @param earliest the ply of the last swing, beyond which this one cannot reach back */
    static @Nullable AlertCandidate swing(GameLine line, PlyRecord move, int earliest, PlayerNames names) {
        BestKnown now = searched(move);
        if (now == null) {
            return null;
        }
        double least = ClockRules.fast(move) ? FAST_GAME_CHANGE : SWING;
        double later = now.winPercent();
        for (int ply = move.ply() - 1; ply >= Math.max(earliest, move.ply() - SWING_PLIES); ply--) {
            PlyRecord earlier = line.at(ply);
            BestKnown then = earlier == null ? null : searched(earlier);
            if (earlier == null || then == null || Math.abs(later - then.winPercent()) >= BLUNDER) {
                return null;
            }
            double change = now.winPercent() - then.winPercent();
            if (Math.abs(change) >= least && standing(now.winPercent()) != standing(then.winPercent())) {
                Side gainer = change > 0 ? Side.WHITE : Side.BLACK;
                String text = "The game has swung towards " + names.of(gainer) + " since " + numbered(earlier)
                        + ": their win percent rose from " + Math.round(view(gainer, then.winPercent())) + " to "
                        + Math.round(view(gainer, now.winPercent()));
                Evidence evidence = Evidence.of(move, score(ply, then.winPercent(), now, null));
                return new AlertCandidate(Alert.SWING, Severity.MEDIUM, text, evidence);
            }
            later = then.winPercent();
        }
        return null;
    }

    /** Whether a changed score at the one ply can alter a swing that ends at the other. */
    static boolean withinSwing(int ply, int end) {
        return ply <= end && ply >= end - SWING_PLIES;
    }

    /** Whether a search has found the mover's position lost. */
    static boolean moverIsLosing(PlyRecord move) {
        BestKnown known = searched(move);
        return known != null && standing(view(move.color(), known.winPercent())) < 0;
    }

    /** @param steps 1 between an open game and a won or lost one, and 2 from winning to losing */
    private static Severity severity(int steps, double loss, boolean fast) {
        if (steps == 2 || (!fast && loss >= LARGE_CHANGE)) {
            return Severity.HIGH;
        }
        return steps == 0 || (fast && loss < FAST_GAME_CHANGE) ? Severity.LOW : Severity.MEDIUM;
    }

    private static @Nullable BestKnown searched(PlyRecord move) {
        BestKnown known = BestKnown.of(move);
        return known == null || known.source() == BestKnown.Source.CLASSIFIER ? null : known;
    }

    /** 1 for winning, 0 for an open game and -1 for losing. */
    private static int standing(double winPercent) {
        if (winPercent >= WINNING) {
            return 1;
        }
        return winPercent <= 100 - WINNING ? -1 : 0;
    }

    /** Turns White's win percent into that side's, or back. */
    private static double view(Side side, double winPercent) {
        return side == Side.WHITE ? winPercent : 100 - winPercent;
    }

    private static Evidence.Score score(int sincePly, double before, BestKnown now, @Nullable String better) {
        return new Evidence.Score(
                sincePly,
                Math.round(100 * before) / 100.0,
                now.winPercent(),
                now.cp(),
                now.mate(),
                now.depth(),
                better);
    }
}
