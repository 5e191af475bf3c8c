package org.kibitz.eval.shell;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.kibitz.eval.Evaluated;

/**
 * Items that are being evaluated.
 *
 * @param outcomes one for each item that has an event
 * @param offsets what may be committed once Kafka holds the results of this work and of all before it
 */
record Work(
        List<Item> items, CompletableFuture<List<Evaluated>> outcomes, Map<TopicPartition, OffsetAndMetadata> offsets) {

    static Work settled(List<Item> rejected, Map<TopicPartition, OffsetAndMetadata> offsets) {
        return new Work(rejected, CompletableFuture.completedFuture(List.of()), offsets);
    }

    List<Item> awaitResults() throws InterruptedException, ExecutionException {
        Iterator<Evaluated> each = outcomes.get().iterator();
        List<Item> results = new ArrayList<>(items.size());
        for (Item item : items) {
            results.add(item.event() == null ? item : item.with(each.next()));
        }
        return results;
    }

    /** Work without items takes room too, or it could pile up without bound. */
    int size() {
        return Math.max(1, items.size());
    }
}
