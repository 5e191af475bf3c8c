package org.kibitz.cli.analyse;

import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.engine.SearchPriority.Urgency;
import org.kibitz.eval.Evaluated;
import org.kibitz.eval.Evaluator;
import org.kibitz.eval.deep.Review;
import org.kibitz.events.GameEvent;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Rewind;
import org.kibitz.events.Topic;
import org.kibitz.events.Update;
import org.kibitz.feature.FeatureStage;
import org.kibitz.models.ModelFiles;
import org.kibitz.rating.RatingFold;
import org.kibitz.stage.FoldStage;
import org.kibitz.stage.MemoryOutbox;
import org.kibitz.stage.MemoryStore;
import org.kibitz.stage.Stage;
import org.kibitz.timing.TimingFold;

/** The services' logic with no broker between them. Games come out in the order they went in. For one thread. */
final class Analysis {
    /** Games that the engines may work on while an earlier one is finished and written. */
    private static final int AHEAD = 4;

    private final Evaluator evaluator;
    private final @Nullable Review review;
    private final Stage<GameEvent> timing;
    private final Stage<GameEvent> rating;
    private final RecordWriter writer;
    private final Progress progress;
    private final Deque<Pending> open = new ArrayDeque<>();
    private long pliesAdded;

    private record Pending(PgnGame pgn, List<CompletableFuture<Evaluated>> events) {
        boolean isDone() {
            return events.stream().allMatch(CompletableFuture::isDone);
        }
    }

    Analysis(Evaluator evaluator, @Nullable Review review, ModelFiles models, RecordWriter writer, Progress progress) {
        this.progress = progress;
        this.review = review;
        this.evaluator = evaluator;
        this.timing = new FoldStage<>(TimingFold.load(models), Topic.TIMINGS);
        this.rating = new FoldStage<>(RatingFold.load(models), Topic.RATINGS);
        this.writer = writer;
    }

    void add(PgnGame pgn, Update snapshot) throws IOException {
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        List<GameEvent> events = FeatureStage.events(snapshot.withReceivedAt(now));
        pliesAdded += events.stream().filter(PlyRecord.class::isInstance).count();
        open.add(new Pending(
                pgn,
                evaluator.submitEach(events, Urgency.BACKFILL, null).stream()
                        .map(event -> event.thenApply(this::counted))
                        .toList()));
        while (!open.isEmpty() && (open.size() > AHEAD || open.element().isDone())) {
            write(open.remove());
        }
    }

    /** Waits for the games that are still pending, and writes them. */
    void finish() throws IOException {
        progress.setTotal(pliesAdded);
        while (!open.isEmpty()) {
            write(open.remove());
        }
    }

    private void write(Pending game) throws IOException {
        List<GameEvent> evals =
                game.events().stream().map(event -> event.join().event()).toList();
        List<PlyRecord> moves = line(evals);
        List<PlyRecord> timings = line(run(timing, Topic.TIMINGS, evals));
        List<PlyRecord> ratings = line(run(rating, Topic.RATINGS, evals));
        List<PlyRecord> records = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            PlyRecord move = moves.get(i);
            records.add(move.withParts(
                            move.features(),
                            move.eval(),
                            timings.get(i).timing(),
                            ratings.get(i).rating())
                    .withHuman(
                            move.human() != null ? move.human() : ratings.get(i).human()));
        }
        writer.write(game.pgn(), deepened(records));
    }

    /** With --deep, a ply counts towards progress only after its deep search, which takes far longer. */
    private Evaluated counted(Evaluated evaluated) {
        if (review == null && evaluated.event() instanceof PlyRecord) {
            progress.step();
        }
        return evaluated;
    }

    /** Deep results are added last, so that no model can read them. */
    private List<PlyRecord> deepened(List<PlyRecord> records) {
        if (review == null) {
            return records;
        }
        List<PlyRecord> deepened = new ArrayList<>();
        for (CompletableFuture<PlyRecord> record : review.deepen(records)) {
            deepened.add(record.join());
            progress.step();
        }
        return deepened;
    }

    private static List<GameEvent> run(Stage<GameEvent> stage, Topic output, List<GameEvent> evals) {
        MemoryStore store = new MemoryStore();
        MemoryOutbox out = new MemoryOutbox();
        evals.forEach(event -> stage.accept(Topic.EVALS, event, store, out));
        return out.events(output);
    }

    /** The moves that stand after all rewinds. */
    private static List<PlyRecord> line(List<GameEvent> events) {
        List<PlyRecord> line = new ArrayList<>();
        for (GameEvent event : events) {
            if (event instanceof PlyRecord move) {
                line.add(move);
            } else if (event instanceof Rewind rewind) {
                line.subList(rewind.ply(), line.size()).clear();
            }
        }
        return line;
    }
}
