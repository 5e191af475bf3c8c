package org.kibitz.dashboard.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Deep;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/** A move's record as JSON, linked to the move before it, so that a past line costs no copy. Not thread-safe. */
final class Ply {
    private final long seq;
    private final int number;
    private final @Nullable Ply before;
    private final String json;
    private final Interest interest;
    private @Nullable Refined deepest;

    /** The record with a deep part, from some time on. */
    private record Refined(
            Instant at, long nodes, String json, @Nullable Refined shallower) {}

    Ply(PlyRecord move, String json, @Nullable Ply before) {
        this.seq = move.seq();
        this.number = move.ply();
        this.before = before;
        this.json = json;
        this.interest = (before == null ? Interest.NONE : before.interest).after(move);
    }

    long seq() {
        return seq;
    }

    int number() {
        return number;
    }

    Interest interest() {
        return interest;
    }

    boolean deeperThan(Deep deep) {
        return deepest != null && deepest.nodes() >= deep.nodes();
    }

    void refine(Deep deep, Instant at) {
        PlyRecord refined = Json.read(json.getBytes(UTF_8), PlyRecord.class).withDeep(deep);
        deepest = new Refined(at, deep.nodes(), Frames.json(refined), deepest);
    }

    /** The record with the deepest analysis that was known at that time. */
    String json(Instant time) {
        Refined known = deepest;
        while (known != null && known.at().isAfter(time)) {
            known = known.shallower();
        }
        return known == null ? json : known.json();
    }

    /** The line that ends with this move. */
    List<Ply> line() {
        List<Ply> line = new ArrayList<>(number);
        for (Ply ply = this; ply != null; ply = ply.before) {
            line.add(ply);
        }
        Collections.reverse(line);
        return line;
    }
}
