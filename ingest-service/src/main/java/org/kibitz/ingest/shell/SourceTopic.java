package org.kibitz.ingest.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Json;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.manage.Heartbeat;
import org.kibitz.ingest.manage.SourceCoordinator;
import org.kibitz.ingest.manage.SourceEntry;
import org.kibitz.ingest.manage.SourceStore;
import org.kibitz.ingest.push.Refusal;
import org.kibitz.messaging.Cluster;

/** Reads the sources and the heartbeats into the roster, on a thread of its own, and writes both. */
final class SourceTopic implements SourceStore {
    private static final System.Logger LOG = System.getLogger(SourceTopic.class.getName());
    private static final Duration POLL = Duration.ofMillis(100);
    private static final long BEAT_MS = 1_000;
    private static final int BLOCK_MS = 2_000;
    /** Enough to hold the last heartbeat of every instance that is alive. */
    private static final int RECENT_BEATS = 200;

    /** An instance that has not heard itself for so long is taken for dead by the others. */
    private static final long SILENCE_MS = 10_000;

    private final Cluster cluster;
    private final SourceCoordinator roster;
    private final SourceRecords records;
    private final BooleanSupplier ready;
    private final long timeoutMs;
    private final String sourcesTopic;
    private final TopicPartition heartbeats;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final KafkaProducer<byte[], byte[]> producer;
    private final Thread thread = new Thread(this::run, "source-log");
    private final CountDownLatch loaded = new CountDownLatch(1);
    private final Map<Integer, Long> applied = new HashMap<>();
    private volatile boolean stopping;

    /** When the oldest heartbeat that has not come back was sent. */
    private volatile long unheardSince = Long.MAX_VALUE;

    private Future<?> lastBeat = CompletableFuture.completedFuture(null);
    private long nextBeatAt = Long.MIN_VALUE;

    /** @param ready whether this instance can follow sources; until then it sends no heartbeat, and so gets none */
    SourceTopic(
            Cluster cluster, SourceCoordinator roster, SourceRecords records, BooleanSupplier ready, Duration timeout) {
        this.cluster = cluster;
        this.records = records;
        this.roster = roster;
        this.ready = ready;
        this.timeoutMs = timeout.toMillis();
        this.sourcesTopic = cluster.names().sources();
        this.heartbeats = new TopicPartition(cluster.names().heartbeats(), 0);
        this.consumer = new KafkaConsumer<>(cluster.consumerSettings());
        Map<String, Object> settings = cluster.clientSettings();
        settings.put(ProducerConfig.ACKS_CONFIG, "all");
        settings.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, BLOCK_MS);
        this.producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    boolean isLoaded() {
        return loaded.getCount() == 0;
    }

    /** Whether the sources have been read, and what this instance writes comes back to it. */
    boolean isInTouch() {
        return isLoaded() && Timeline.SYSTEM.millis() - SILENCE_MS < unheardSince;
    }

    @Override
    public void awaitLoaded() throws Refusal {
        try {
            if (!loaded.await(timeoutMs, TimeUnit.MILLISECONDS)) {
                throw new Refusal(Refusal.Kind.UNAVAILABLE, "the sources have not been read from Kafka yet");
            }
        } catch (InterruptedException e) {
            throw stopped();
        }
    }

    @Override
    public void store(String name, @Nullable SourceEntry entry) throws Refusal {
        if (!cluster.answers()) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "Kafka does not answer; nothing was changed, so send it again");
        }
        byte[] value = entry == null ? null : Json.write(entry);
        try {
            RecordMetadata held = producer.send(new ProducerRecord<>(sourcesTopic, name.getBytes(UTF_8), value))
                    .get(timeoutMs, TimeUnit.MILLISECONDS);
            awaitApplied(held);
        } catch (ExecutionException | TimeoutException | KafkaException e) {
            throw new Refusal(
                    Refusal.Kind.UNAVAILABLE, "Kafka did not confirm the change, which may yet be made; send it again");
        } catch (InterruptedException e) {
            throw stopped();
        }
    }

    /** Stops following, and then says so, so that another instance takes over at once. */
    void close(Runnable stopSources) {
        stopping = true;
        consumer.wakeup();
        try {
            thread.join(BLOCK_MS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        stopSources.run();
        if (ready.getAsBoolean()) {
            beat(true);
        }
        producer.close(Duration.ofSeconds(1));
    }

    private void run() {
        try (consumer) {
            while (!stopping) {
                try {
                    step();
                } catch (WakeupException e) {
                    return;
                } catch (RuntimeException e) {
                    LOG.log(Level.WARNING, "Cannot keep up with the list of sources; trying again: " + e);
                    Thread.sleep(BEAT_MS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void step() {
        if (!isLoaded()) {
            load();
        }
        // One at a time, so that an outage leaves no queue of stale ones.
        if (ready.getAsBoolean() && lastBeat.isDone() && Timeline.SYSTEM.millis() >= nextBeatAt) {
            nextBeatAt = Timeline.SYSTEM.millis() + BEAT_MS;
            unheardSince = Math.min(unheardSince, Timeline.SYSTEM.millis());
            beat(false);
        }
        consumer.poll(POLL).forEach(this::apply);
    }

    private void load() {
        List<TopicPartition> sources = consumer.partitionsFor(sourcesTopic).stream()
                .map(each -> new TopicPartition(sourcesTopic, each.partition()))
                .toList();
        if (sources.isEmpty()) {
            throw new KafkaException("the topic " + sourcesTopic + " is not there yet");
        }
        List<TopicPartition> all = new ArrayList<>(sources);
        all.add(heartbeats);
        consumer.assign(all);
        Map<TopicPartition, Long> ends = consumer.endOffsets(all);
        consumer.seekToBeginning(all);
        consumer.seek(
                heartbeats, Math.max(consumer.position(heartbeats), ends.getOrDefault(heartbeats, 0L) - RECENT_BEATS));
        while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
            consumer.poll(POLL).forEach(this::apply);
        }
        loaded.countDown();
    }

    private void beat(boolean leaving) {
        Heartbeat heartbeat = roster.heartbeat(leaving);
        byte[] key = heartbeat.instance().getBytes(UTF_8);
        lastBeat = producer.send(new ProducerRecord<>(heartbeats.topic(), 0, key, Json.write(heartbeat)));
    }

    private void apply(ConsumerRecord<byte[], byte[]> record) {
        if (record.topic().equals(sourcesTopic)) {
            records.source(record);
            nextBeatAt = Long.MIN_VALUE;
            synchronized (applied) {
                applied.put(record.partition(), record.offset());
                applied.notifyAll();
            }
        } else if (records.heartbeat(record)) {
            unheardSince = Long.MAX_VALUE;
        }
    }

    private void awaitApplied(RecordMetadata held) throws InterruptedException, TimeoutException {
        long deadline = Timeline.SYSTEM.millis() + timeoutMs;
        synchronized (applied) {
            while (applied.getOrDefault(held.partition(), -1L) < held.offset()) {
                long left = deadline - Timeline.SYSTEM.millis();
                if (left <= 0) {
                    throw new TimeoutException();
                }
                applied.wait(left);
            }
        }
    }

    private static Refusal stopped() {
        Thread.currentThread().interrupt();
        return new Refusal(Refusal.Kind.UNAVAILABLE, "the service is stopping");
    }
}
