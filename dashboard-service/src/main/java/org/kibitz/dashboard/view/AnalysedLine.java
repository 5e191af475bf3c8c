package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.DeepChange;
import org.kibitz.dashboard.archive.DocumentKey;
import org.kibitz.dashboard.archive.DocumentKind;
import org.kibitz.dashboard.archive.MoveSummary;
import org.kibitz.dashboard.archive.Verdict;
import org.kibitz.events.GameAccuracy;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/** A game's moves at one moment, each with the deepest analysis that was known at a time. */
record AnalysedLine(GameHistory held, GameSnapshot moment, Instant time) {

    List<Ply> plies() {
        Ply tip = moment.tip();
        return tip == null ? List.of() : tip.line();
    }

    GameAccuracy accuracy() {
        GameAccuracy.Totals totals = GameAccuracy.Totals.NONE;
        for (Ply ply : plies()) {
            DeepResult deep = deep(ply);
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
                    DeepResult deep = deep(ply);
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
    String json(Ply ply, Function<DocumentKey, byte @Nullable []> documents) {
        byte[] record = ply.unjoined() != null
                ? ply.unjoined()
                : documents.apply(DocumentKey.event(DocumentKind.MOVE, held.id(), ply.seq()));
        if (record == null) {
            return null;
        }
        DeepResult known = deep(ply);
        byte[] deep = known == null ? null : documents.apply(DocumentKey.deep(held.id(), ply.seq(), known.rank()));
        return deep == null
                ? new String(record, UTF_8)
                : Frames.json(Json.read(record, PlyRecord.class)
                        .withDeep(Json.read(deep, DeepChange.class).deep()));
    }

    /** Whether the game object can be made without reading the database. */
    boolean lastMoveInMemory(Documents documents) {
        Ply tip = moment.tip();
        if (tip == null || tip.unjoined() != null) {
            return true;
        }
        DeepResult known = deep(tip);
        return documents.inMemory(held, DocumentKey.event(DocumentKind.MOVE, held.id(), tip.seq())) != null
                && (known == null
                        || documents.inMemory(held, DocumentKey.deep(held.id(), tip.seq(), known.rank())) != null);
    }

    @Nullable
    PlyRecord record(Ply ply, Documents documents) {
        String json = json(ply, key -> documents.json(held, key));
        return json == null ? null : Json.read(json.getBytes(UTF_8), PlyRecord.class);
    }

    private @Nullable DeepResult deep(Ply ply) {
        DeepResult deepest = held.deep(ply.seq());
        return deepest == null ? null : deepest.asOf(time);
    }
}
