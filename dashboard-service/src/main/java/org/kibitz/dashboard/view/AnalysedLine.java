package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameAccuracy;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/** A game's moves at one moment, each with the deepest analysis that was known at a time. */
record AnalysedLine(HeldGame held, GameSnapshot moment, Instant time) {
    /** By all that has been joined. */
    static @Nullable AnalysedLine joined(HeldGame held) {
        GameSnapshot joined = held.joined();
        return joined == null ? null : new AnalysedLine(held, joined, Instant.MAX);
    }

    List<Ply> plies() {
        Ply tip = moment.tip();
        return tip == null ? List.of() : tip.line();
    }

    GameAccuracy accuracy() {
        GameAccuracy.Totals totals = GameAccuracy.Totals.NONE;
        for (Ply ply : plies()) {
            Refined deep = deep(ply);
            MoveSummary move = ply.summary();
            Verdict verdict =
                    deep != null && deep.verdict().judged() && !move.resultSignal() ? deep.verdict() : move.verdict();
            totals = totals.plus(move.color(), verdict.judgement(), verdict.accuracy());
        }
        return totals.accuracy();
    }

    /** Of a finished game, the moves with no review; of one that goes on, those with no verdict at all. */
    List<Ply> awaitingReview() {
        return plies().stream()
                .filter(ply -> {
                    Refined deep = deep(ply);
                    boolean judged = !ply.summary().lacksVerdict()
                            || (deep != null && deep.verdict().judged());
                    return (deep == null || !deep.includesReview()) && (moment.finished() || !judged);
                })
                .toList();
    }

    /** Null unless the game is finished and has moves. */
    @Nullable
    ReviewProgress progress() {
        int total = moment.finished() ? plies().size() : 0;
        return total == 0 ? null : new ReviewProgress(total - awaitingReview().size(), total);
    }

    /** The move's record with its deep part; null once the game has been removed. */
    @Nullable
    String json(Ply ply, Journal journal) {
        byte[] record = ply.unjoined();
        if (record == null) {
            record = journal.json(new Change(ply.at(), Kind.MOVE, held.id()));
        }
        if (record == null) {
            return null;
        }
        Refined known = deep(ply);
        byte[] deep = known == null ? null : journal.json(new Change(known.at(), Kind.DEEP, held.id()));
        return deep == null
                ? new String(record, UTF_8)
                : Frames.json(Json.read(record, PlyRecord.class)
                        .withDeep(Json.read(deep, DeepChange.class).deep()));
    }

    @Nullable
    PlyRecord record(Ply ply, Journal journal) {
        String json = json(ply, journal);
        return json == null ? null : Json.read(json.getBytes(UTF_8), PlyRecord.class);
    }

    private @Nullable Refined deep(Ply ply) {
        Refined deepest = held.deep(ply.seq());
        return deepest == null ? null : deepest.asOf(time);
    }
}
