package org.kibitz.dashboard.players.shell;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Default;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.DiskException;
import org.kibitz.dashboard.players.Eraser;
import org.kibitz.dashboard.players.Register;
import org.kibitz.dashboard.shell.Checkpoint;
import org.kibitz.dashboard.shell.Letters;
import org.kibitz.dashboard.shell.Pulse;
import org.kibitz.dashboard.shell.Upkeep;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.Profile;
import org.kibitz.events.Review;
import org.kibitz.events.Topic;
import org.kibitz.http.Problem;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.TopicNames;

/** Fills the register from its topics. It joins no group, so every instance knows every player. */
@Default
@Readiness
@Singleton
public class RegisterFeed implements HealthCheck {
    private static final System.Logger LOG = System.getLogger(RegisterFeed.class.getName());
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final Register register;
    private final Disk disk;
    private final Checkpoint checkpoint;
    private final Pulse pulse = new Pulse();
    private final Consumer<byte[], byte[]> consumer;
    private final TopicNames names;
    private final GameView view;
    private final Eraser eraser;
    private final Thread thread = new Thread(this::run, "kibitz-dashboard-players");

    /** Where the partitions that are not caught up yet ended at the start; null until Kafka has said. */
    private @Nullable Map<TopicPartition, Long> ends;

    private volatile boolean caughtUp;
    private volatile boolean stopping;

    RegisterFeed(Cluster cluster, GameView view, Upkeep upkeep, Disk disk, Letters letters) {
        this.register = new Register(disk);
        this.disk = disk;
        this.checkpoint = new Checkpoint(disk, letters);
        this.consumer = new KafkaConsumer<>(cluster.consumerSettings());
        this.names = cluster.names();
        this.view = view;
        this.eraser = new Eraser(view.rules(), register, playerId -> upkeep.erase(Topic.PLAYERS, playerId));
    }

    /** @throws Problem 503 while a half-read register would deny players that exist */
    public Register register() {
        if (!caughtUp) {
            throw Problem.unavailable("the players are still being read from Kafka", 1);
        }
        return register;
    }

    void start(@Observes StartupEvent event) {
        thread.setDaemon(true);
        thread.start();
    }

    void stop(@Observes ShutdownEvent event) {
        stopping = true;
        consumer.wakeup();
        LockSupport.unpark(thread);
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("dashboard-players")
                .status(caughtUp && thread.isAlive() && pulse.sound())
                .build();
    }

    private void run() {
        while (!stopping) {
            try {
                poll();
                pulse.beat();
            } catch (KafkaException | DiskException e) {
                pulse.fail();
                if (!stopping) {
                    LOG.log(System.Logger.Level.WARNING, "The players cannot be read just now: " + e);
                    LockSupport.parkNanos(PAUSE.toNanos());
                }
            }
        }
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }

    private void poll() {
        if (ends == null) {
            ends = assign();
        }
        ConsumerRecords<byte[], byte[]> records = consumer.poll(caughtUp ? PAUSE : PAUSE.dividedBy(10));
        checkpoint.apply(consumer, records, List.of(names.of(Topic.PLAYERS), names.of(Topic.REVIEWS)), this::apply);
        checkpoint.saveIfDue(disk::write);
        ends.entrySet().removeIf(end -> consumer.position(end.getKey()) >= end.getValue());
        caughtUp = ends.isEmpty();
        if (caughtUp && view.caughtUp()) {
            eraser.sweep();
        }
    }

    private Map<TopicPartition, Long> assign() {
        List<TopicPartition> partitions = new ArrayList<>();
        for (String topic : List.of(names.of(Topic.PLAYERS), names.of(Topic.REVIEWS))) {
            List<PartitionInfo> found = consumer.partitionsFor(topic);
            if (found.isEmpty()) {
                throw new UnknownTopicOrPartitionException("the broker does not know " + topic + " yet");
            }
            found.forEach(each -> partitions.add(new TopicPartition(topic, each.partition())));
        }
        consumer.assign(partitions);
        Map<TopicPartition, Long> last = new HashMap<>(consumer.endOffsets(partitions));
        // The reviews are held in memory, and so are read from their beginning.
        checkpoint.resume(consumer, last, names.of(Topic.PLAYERS)::equals);
        return last;
    }

    private void apply(ConsumerRecord<byte[], byte[]> record) {
        if (record.topic().equals(names.of(Topic.REVIEWS))) {
            register.put(CloudEvents.read(record.headers(), record.value(), Review.class));
        } else if (record.value() == null && record.key() != null) {
            register.forget(new String(record.key(), StandardCharsets.UTF_8));
        } else {
            Profile profile = CloudEvents.read(record.headers(), record.value(), Profile.class);
            register.put(profile);
            if (caughtUp) {
                eraser.check(profile);
            }
        }
    }
}
