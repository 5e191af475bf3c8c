package org.kibitz.eval.shell;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.kibitz.events.ReviewRequest;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.Cluster;
import org.kibitz.messaging.Origin;
import org.kibitz.messaging.Publisher;

/**
 * Reads the requests for review. The instances that can review share them in one group, whose members tell the dashboard
 * that there is somebody to ask. Requests are repeated until they are answered, so reading starts at the end and no offset
 * is committed.
 */
@Singleton
class ReviewTopic {
    private static final System.Logger LOG = System.getLogger(ReviewTopic.class.getName());
    private static final Duration POLL = Duration.ofSeconds(1);

    private final Cluster cluster;
    private final Publisher publisher;
    private final Counter rejected;
    private volatile boolean closed;

    ReviewTopic(Cluster cluster, Publisher publisher, MeterRegistry metrics) {
        this.cluster = cluster;
        this.publisher = publisher;
        this.rejected = metrics.counter("kibitz.dead.letters", "service", EvalService.NAME);
    }

    /** Hands on each request, on a thread of its own. */
    void follow(Consumer<ReviewRequest> requests) {
        Thread thread = new Thread(() -> readUntilClosed(requests), "kibitz-eval-review-requests");
        thread.setDaemon(true);
        thread.start();
    }

    @PreDestroy
    void close() {
        closed = true;
    }

    private void readUntilClosed(Consumer<ReviewRequest> requests) {
        try {
            while (!closed) {
                read(requests);
                Thread.sleep(POLL.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void read(Consumer<ReviewRequest> requests) {
        Map<String, Object> settings = cluster.consumerSettings();
        settings.put(ConsumerConfig.GROUP_ID_CONFIG, cluster.names().reviewers());
        settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "latest");
        settings.put(ConsumerConfig.ENABLE_METRICS_PUSH_CONFIG, false);
        KafkaConsumer<byte[], byte[]> consumer = new KafkaConsumer<>(settings);
        try {
            consumer.subscribe(List.of(cluster.names().reviewRequests()));
            while (!closed) {
                consumer.poll(POLL).forEach(record -> take(record, requests));
            }
        } catch (KafkaException e) {
            if (!closed) {
                LOG.log(Level.WARNING, "Reading " + cluster.names().reviewRequests() + " again: " + e);
            }
        } finally {
            consumer.close(CloseOptions.timeout(POLL));
        }
    }

    private void take(ConsumerRecord<byte[], byte[]> record, Consumer<ReviewRequest> requests) {
        try {
            requests.accept(CloudEvents.read(record.headers(), record.value(), ReviewRequest.class));
        } catch (IllegalArgumentException e) {
            rejected.increment();
            publisher.report(Origin.of(record).reject(EvalService.NAME, String.valueOf(e.getMessage())));
        }
    }
}
