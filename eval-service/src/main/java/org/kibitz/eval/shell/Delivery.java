package org.kibitz.eval.shell;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.BiConsumer;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.errors.RetriableException;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Message;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Topic;
import org.kibitz.events.WholeText;
import org.kibitz.messaging.Origin;

/** Puts results on the evals topic and rejected records on the dead letters. */
final class Delivery {
    private static final long RETRY_MS = 100;
    private static final int MAX_CAUSE_CHARS = 1000;

    private final Pace pace;
    private final Sender sender;
    private final LaneMetrics metrics;
    private final BiConsumer<GameEvent, Duration> published;

    /** As {@link org.kibitz.messaging.Publisher#send}. */
    @FunctionalInterface
    interface Sender {
        CompletableFuture<Void> send(Topic topic, Message message);
    }

    @FunctionalInterface
    interface Pace {
        /** Waits until more may be sent, and gives how many. */
        int awaitTurn() throws InterruptedException;
    }

    /** @param published told of each event and its age, in order, once Kafka holds it */
    Delivery(Sender sender, LaneMetrics metrics, BiConsumer<GameEvent, Duration> published, Pace pace) {
        this.pace = pace;
        this.published = published;
        this.sender = sender;
        this.metrics = metrics;
    }

    /** Returns once Kafka holds every item, however long the broker is away. */
    void deliver(List<Item> items) throws InterruptedException, ExecutionException {
        List<Item> left = items;
        while (!left.isEmpty()) {
            int count = Math.min(left.size(), pace.awaitTurn());
            deliverAtOnce(left.subList(0, count));
            left = left.subList(count, left.size());
        }
    }

    /** Sends the move's {@link Preview}, once. If that is lost, the move's eval still follows. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void preview(Item item) {
        DeepEval preview = item.event() instanceof PlyRecord move ? Preview.of(move) : null;
        if (preview != null) {
            sender.send(Topic.DEEP_EVALS, preview);
        }
    }

    private void deliverAtOnce(List<Item> items) throws InterruptedException, ExecutionException {
        List<CompletableFuture<Void>> answers = new ArrayList<>(items.size());
        for (Item item : items) {
            GameEvent event = item.event();
            if (event == null) {
                reject(item, item.fault());
            }
            answers.add(event == null ? CompletableFuture.completedFuture(null) : send(Topic.EVALS, event));
        }
        for (int i = 0; i < items.size(); i++) {
            if (fitted(answers.get(i))) {
                metrics.delivered(items.get(i));
                GameEvent event = items.get(i).event();
                if (event != null) {
                    published.accept(event, items.get(i).age(System.currentTimeMillis()));
                }
            } else {
                reject(items.get(i), "the result is too large for the evals topic");
            }
        }
    }

    private void reject(Item item, String cause) throws InterruptedException, ExecutionException {
        DeadLetter letter = Origin.of(item.record()).reject(EvalService.NAME, cause);
        if (!fitted(send(Topic.DEAD_LETTERS, letter))) {
            String brief = WholeText.cut(cause, MAX_CAUSE_CHARS);
            DeadLetter pointer = new DeadLetter(
                    letter.service(),
                    letter.topic(),
                    letter.partition(),
                    letter.offset(),
                    null,
                    null,
                    null,
                    null,
                    null,
                    true,
                    false,
                    brief + "; the record is too large to quote");
            send(Topic.DEAD_LETTERS, pointer).get();
        }
        metrics.rejected();
    }

    /** Returns once the producer has taken the message: one sent after a refusal would leave a gap in its game. */
    private CompletableFuture<Void> send(Topic topic, Message message) throws InterruptedException, ExecutionException {
        while (true) {
            CompletableFuture<Void> answer = sender.send(topic, message);
            try {
                if (answer.isCompletedExceptionally()) {
                    fitted(answer);
                }
                return answer;
            } catch (ExecutionException e) {
                if (!(e.getCause() instanceof RetriableException)) {
                    throw e;
                }
                Thread.sleep(RETRY_MS);
            }
        }
    }

    /** Waits for the answer. False if the message is too large, which no retry can mend. */
    private static boolean fitted(CompletableFuture<Void> answer) throws InterruptedException, ExecutionException {
        try {
            answer.get();
            return true;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RecordTooLargeException) {
                return false;
            }
            throw e;
        }
    }
}
