package org.kibitz.tournament;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Eval.Outcome;
import org.kibitz.events.Terminations;
import org.kibitz.tournament.Tournament.Kind;

/**
 * A game between players of a {@link Roster}. In a bye, Black is {@link Roster#NOBODY}.
 *
 * @param whiteScore 1, 0.5 or 0
 * @param source null if it was entered by hand
 */
record Pairing(
        int round,
        int white,
        int black,
        Kind kind,
        double whiteScore,
        double blackScore,
        @Nullable TournamentGame source) {

    static Pairing of(
            int round,
            int white,
            int black,
            @Nullable String result,
            @Nullable String termination,
            @Nullable TournamentGame source) {
        String[] halves = result == null || !result.contains("-") ? new String[] {"0", "0"} : result.split("-", 2);
        double whiteScore = score(halves[0]);
        double blackScore = score(halves[1]);
        if (white == Roster.NOBODY || black == Roster.NOBODY) {
            Kind kind = result == null || result.equals("*") ? Kind.ABSENT : Kind.BYE;
            return new Pairing(
                    round,
                    Math.max(white, black),
                    Roster.NOBODY,
                    kind,
                    white == Roster.NOBODY ? blackScore : whiteScore,
                    0,
                    source);
        }
        boolean unplayed = Terminations.standard(termination) != null || whiteScore + blackScore == 0;
        Kind kind = result == null ? Kind.PENDING : unplayed ? Kind.FORFEIT : Kind.PLAYED;
        return new Pairing(round, white, black, kind, whiteScore, blackScore, source);
    }

    private static double score(String half) {
        return half.equals("1") ? 1 : half.equals("1/2") ? 0.5 : 0;
    }

    Pairing inRound(int number) {
        return new Pairing(number, white, black, kind, whiteScore, blackScore, source);
    }

    /** With a draw counted as Black's win. */
    Pairing asArmageddon() {
        return isDraw() ? new Pairing(round, white, black, kind, 0, 1, source) : this;
    }

    boolean isDraw() {
        return kind == Kind.PLAYED && whiteScore == 0.5 && blackScore == 0.5;
    }

    /** Not a result such as 1/2-0, which is an arbiter's penalty. */
    boolean isRated() {
        return kind == Kind.PLAYED && whiteScore + blackScore == 1;
    }

    boolean hasResult() {
        return kind != Kind.PENDING && kind != Kind.ABSENT && !(source != null && "*".equals(source.result()));
    }

    double scoreOf(int player) {
        return player == white ? whiteScore : blackScore;
    }

    int opponentOf(int player) {
        return player == white ? black : white;
    }

    /** The same for all games of these two players in this round. */
    List<Integer> meeting() {
        return List.of(round, Math.min(white, black), Math.max(white, black));
    }

    @Nullable
    String gameId() {
        return source == null ? null : source.id();
    }

    @Nullable
    Outcome chances() {
        return source == null ? null : source.chances();
    }
}
