package org.kibitz.eval.shell;

import io.smallrye.reactive.messaging.providers.locals.LocalContextMetadata;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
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
 * their partition moves are still finished, in order, so the next worker can only repeat them. After a failure the lane
 * starts again from its oldest open record.
 */
final class Lane implements Flow.Subscriber<Message<byte[]>>, AutoCloseable {
    /** Seconds of work for two engines. The live lane also has room for the history of a large round. */
    static final int READ_AHEAD = 2048;

    /** The moves of a batch share a timeout, so live batches are small. */
    private static final int LIVE_BATCH = 32;

    private static final int BACKFILL_BATCH = 256;
    private static final long POLL_MS = 200;
    private static final long RESTART_PAUSE_MS = 1_000;
    private static final System.Logger LOG = System.getLogger(Lane.class.getName());

    private final Mode mode;
    private final MoveScheduler scheduler;
    private final Supplier<OrderedPublisher> publishers;
    private final BooleanSupplier diskFull;
    private final Thread worker;
    private final BlockingQueue<Message<byte[]>> arrived = new LinkedBlockingQueue<>();
    private final Set<Message<byte[]>> open = Collections.synchronizedSet(new LinkedHashSet<>());
    private volatile Flow.@Nullable Subscription subscription;

    Lane(Mode mode, MoveScheduler scheduler, Supplier<OrderedPublisher> publishers, BooleanSupplier diskFull) {
        this.mode = mode;
        this.scheduler = scheduler;
        this.publishers = publishers;
        this.diskFull = diskFull;
        this.worker =
                DaemonThreads.named("kibitz-eval-" + LaneMetrics.label(mode)).newThread(this::run);
    }

    /** The records that have been read and not yet acknowledged. */
    int open() {
        return open.size();
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        subscription = given;
        worker.start();
        given.request(READ_AHEAD + (mode == Mode.LIVE ? MoveScheduler.MAX_LONG_WAITS : 0));
    }

    @Override
    public void onNext(Message<byte[]> message) {
        synchronized (open) {
            open.add(message);
            arrived.add(message);
        }
    }

    /** SmallRye has logged the failure, and fails the liveness check. */
    @Override
    public void onError(Throwable failure) {}

    @Override
    public void onComplete() {}

    @Override
    public void close() {
        worker.interrupt();
    }

    private void run() {
        try {
            while (true) {
                evaluateUntilFailure();
                Thread.sleep(RESTART_PAUSE_MS);
                synchronized (open) {
                    arrived.clear();
                    arrived.addAll(open);
                }
            }
        } catch (InterruptedException closed) {
            // The open records are read again at the next start.
        }
    }

    /** Takes what has arrived meanwhile as one batch for the classifier, so batches grow with the load. */
    private void evaluateUntilFailure() throws InterruptedException {
        try (OrderedPublisher publisher = publishers.get()) {
            while (!publisher.isClosed()) {
                List<Message<byte[]>> batch = new ArrayList<>();
                Optional.ofNullable(arrived.poll(POLL_MS, TimeUnit.MILLISECONDS))
                        .ifPresent(batch::add);
                arrived.drainTo(batch, (mode == Mode.LIVE ? LIVE_BATCH : BACKFILL_BATCH) - 1);
                while (diskFull.getAsBoolean()) {
                    Thread.sleep(POLL_MS);
                }
                evaluate(batch, publisher);
            }
        } catch (RuntimeException | Error e) {
            report(e);
        }
    }

    private void evaluate(List<Message<byte[]>> batch, OrderedPublisher publisher) {
        List<Message<byte[]>> own = new ArrayList<>();
        List<LaneRecord> records = new ArrayList<>();
        for (Message<byte[]> message : batch) {
            LaneRecord record = LaneRecord.read(KafkaMessages.record(message), mode);
            if (record == null) {
                acknowledge(message);
            } else if (record.event() == null) {
                finish(message, publisher.reject(record, record.fault()), publisher);
            } else {
                own.add(message);
                records.add(record);
            }
        }
        List<CompletableFuture<Evaluated>> results = scheduler.submit(records, open.size());
        for (int i = 0; i < own.size(); i++) {
            finish(own.get(i), publisher.publish(records.get(i), results.get(i)), publisher);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback handles both outcomes.
    private void finish(Message<byte[]> message, CompletableFuture<Void> sent, OrderedPublisher publisher) {
        sent.whenComplete((held, failure) -> {
            if (failure == null) {
                acknowledge(message);
            } else if (!publisher.isClosed() && !OrderedPublisher.isShutdown(failure)) {
                // At once, so that the game's later records do not overtake this one.
                publisher.close();
                report(failure);
            }
        });
    }

    private void acknowledge(Message<byte[]> message) {
        if (open.remove(message)) {
            message.ack();
            Runnable requestNext = () -> Objects.requireNonNull(subscription).request(1);
            // A request from another thread can emit a record there, which the event loop's next could overtake.
            message.getMetadata(LocalContextMetadata.class)
                    .ifPresentOrElse(local -> local.context().runOnContext(unused -> requestNext.run()), requestNext);
        }
    }

    private void report(Throwable failure) {
        if (!OrderedPublisher.isShutdown(failure)) {
            LOG.log(System.Logger.Level.WARNING, "The " + LaneMetrics.label(mode) + " lane starts again: " + failure);
        }
    }
}
