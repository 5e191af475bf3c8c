package org.kibitz.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameTags;
import org.kibitz.events.Mode;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.PlyRecordBuilder;
import org.kibitz.events.Rewind;
import org.kibitz.events.Side;
import org.kibitz.events.Start;
import org.kibitz.events.Topic;

class FoldStageTest {
    private static final Instant NOW = Instant.EPOCH;

    /** Publishes the line so far in place of the FEN. */
    private static final class Line implements PlyFold<String> {
        @Override
        public Class<String> stateType() {
            return String.class;
        }

        @Override
        public String initial(GameTags tags) {
            return "line:";
        }

        @Override
        public Step<String> step(GameTags tags, String state, PlyRecord move) {
            if (move.san().equals("odd")) {
                throw new IllegalStateException("the model cannot read it");
            }
            String line = state + " " + move.san();
            return new Step<>(line, move(move.seq(), move.ply(), move.san(), line));
        }
    }

    private final MemoryOutbox out = new MemoryOutbox();

    private static PlyRecord move(long seq, int ply, String san, String fen) {
        return new PlyRecordBuilder("g", ply)
                .seq(seq)
                .color(Side.WHITE)
                .receivedAt(NOW)
                .move(san, "-")
                .fens("-", fen)
                .build();
    }

    private List<String> play(GameEvent... events) {
        FoldStage<String> stage = new FoldStage<>(new Line(), Topic.TIMINGS);
        Store store = new MemoryStore();
        for (GameEvent event : events) {
            stage.accept(Topic.EVALS, event, store, out);
        }
        return out.events(Topic.TIMINGS).stream()
                .map(event -> event instanceof PlyRecord move ? move.fen() : event.messageType())
                .toList();
    }

    @Test
    void aReplayedRewindCannotUndoItsCorrection() {
        Rewind rewind = new Rewind("g", 1, 3, Mode.LIVE, NOW, 1);
        assertThat(play(
                        move(1, 1, "e4", "-"),
                        move(2, 2, "e5", "-"),
                        rewind,
                        move(4, 2, "c5", "-"),
                        rewind,
                        move(5, 3, "Nf3", "-")))
                .containsExactly("line: e4", "line: e4 e5", "rewind", "line: e4 c5", "line: e4 c5 Nf3");
    }

    @Test
    void aStartForgetsTheOldLine() {
        Start start = new Start("g", 1, 2, Mode.LIVE, NOW, "s", GameTags.NONE);
        assertThat(play(move(1, 1, "e4", "-"), start, move(3, 1, "d4", "-")))
                .containsExactly("line: e4", "start", "line: d4");
    }

    @Test
    void aMoveThatTheModelFailsOnIsPublishedBareAndTheGameGoesOn() {
        assertThat(play(move(1, 1, "e4", "-"), move(2, 2, "odd", "bare"), move(3, 3, "Nf3", "-")))
                .containsExactly("line: e4", "bare", "line: e4 Nf3");
        assertThat(out.reports())
                .singleElement()
                .asString()
                .contains("ply 2 of game g has no timings", "cannot read it");
    }

    @Test
    void aGapIsReportedAndPublishesNothing() {
        assertThat(play(move(1, 2, "e5", "-"))).isEmpty();
        assertThat(out.reports()).containsExactly("ply 2 of game g does not follow ply 0");
    }
}
