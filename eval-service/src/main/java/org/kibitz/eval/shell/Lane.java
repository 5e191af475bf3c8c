package org.kibitz.eval.shell;

import io.smallrye.reactive.messaging.providers.locals.LocalContextMetadata;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jspecify.annotations.Nullable;
import org.kibitz.engine.DaemonThreads;
import org.kibitz.eval.Evaluated;
import org.kibitz.events.Mode;
import org.kibitz.messaging.KafkaMessages;

/**
 * Takes one mode's records from a channel, has them evaluated, and acknowledges each once Kafka holds its result.
 *
 * <p>The lane asks for one more record for each that it acknowledges, which bounds its work. Records that are open when
 * their partition moves are still finished, in order, so the next worker can only repeat them.
 */
final class Lane implements Flow.Subscriber<Message<byte[]>>, AutoCloseable {
    /** Seconds of work for two engines. The live lane also has room for the history of a large round. */
    static final int READ_AHEAD = 2048;

    /** The moves of a batch share a timeout, so live batches are small. */
    private static final int LIVE_BATCH = 32;

    private static final int BACKFILL_BATCH = 256;
    private static final long FULL_DISK_PAUSE_MS = 200;

    private final Mode mode;
    private final MoveScheduler scheduler;
    private final OrderedPublisher publisher;
    private final BooleanSupplier diskFull;
    private final ExecutorService worker;
    private final BlockingQueue<Message<byte[]>> arrived = new LinkedBlockingQueue<>();
    private final AtomicInteger open = new AtomicInteger();
    private volatile Flow.@Nullable Subscription subscription;

    Lane(Mode mode, MoveScheduler scheduler, OrderedPublisher publisher, BooleanSupplier diskFull) {
        this.mode = mode;
        this.scheduler = scheduler;
        this.publisher = publisher;
        this.diskFull = diskFull;
        this.worker = Executors.newSingleThreadExecutor(DaemonThreads.named("kibitz-eval-" + LaneMetrics.label(mode)));
    }

    /** The records that have been read and not yet acknowledged. */
    int open() {
        return open.get();
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        subscription = given;
        given.request(READ_AHEAD + (mode == Mode.LIVE ? MoveScheduler.MAX_LONG_WAITS : 0));
    }

    @Override
    public void onNext(Message<byte[]> message) {
        open.incrementAndGet();
        arrived.add(message);
        try {
            worker.execute(this::evaluateArrived);
        } catch (RejectedExecutionException closed) {
            // The record stays unacknowledged, and is read again after the restart.
        }
    }

    /** SmallRye has logged the failure, and fails the liveness check. */
    @Override
    public void onError(Throwable failure) {}

    @Override
    public void onComplete() {}

    @Override
    public void close() {
        worker.shutdownNow();
        publisher.close();
    }

    /** Takes what has arrived meanwhile as one batch for the classifier, so batches grow with the load. */
    private void evaluateArrived() {
        List<Message<byte[]>> batch = new ArrayList<>();
        arrived.drainTo(batch, mode == Mode.LIVE ? LIVE_BATCH : BACKFILL_BATCH);
        try {
            while (diskFull.getAsBoolean()) {
                Thread.sleep(FULL_DISK_PAUSE_MS);
            }
            evaluate(batch);
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | Error e) {
            // Later records must not overtake this batch.
            worker.shutdownNow();
            batch.stream().findFirst().ifPresent(message -> finish(message, e));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // finish() handles both outcomes.
    private void evaluate(List<Message<byte[]>> batch) {
        List<Message<byte[]>> own = new ArrayList<>();
        List<LaneRecord> records = new ArrayList<>();
        for (Message<byte[]> message : batch) {
            LaneRecord record = LaneRecord.read(KafkaMessages.record(message), mode);
            if (record == null) {
                finish(message, null);
            } else if (record.event() == null) {
                publisher.reject(record, record.fault()).whenComplete((held, failure) -> finish(message, failure));
            } else {
                own.add(message);
                records.add(record);
            }
        }
        List<CompletableFuture<Evaluated>> results = scheduler.submit(records, open.get());
        for (int i = 0; i < own.size(); i++) {
            Message<byte[]> message = own.get(i);
            publisher.publish(records.get(i), results.get(i)).whenComplete((held, failure) -> finish(message, failure));
        }
    }

    /** A nack stops the channel and fails the liveness check, so that no record is skipped. */
    private void finish(Message<byte[]> message, @Nullable Throwable failure) {
        if (failure == null) {
            message.ack();
            open.decrementAndGet();
            Runnable requestNext = () -> Objects.requireNonNull(subscription).request(1);
            // A request from another thread can emit a record there, which the event loop's next could overtake.
            message.getMetadata(LocalContextMetadata.class)
                    .ifPresentOrElse(local -> local.context().runOnContext(unused -> requestNext.run()), requestNext);
        } else if (!OrderedPublisher.isShutdown(failure)) {
            message.nack(failure);
        }
    }
}
