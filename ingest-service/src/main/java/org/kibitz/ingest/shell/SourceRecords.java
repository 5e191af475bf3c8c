package org.kibitz.ingest.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.System.Logger.Level;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.kibitz.events.DeadLetter;
import org.kibitz.ingest.manage.Heartbeat;
import org.kibitz.ingest.manage.SourceCoordinator;
import org.kibitz.ingest.manage.SourceEntry;
import org.kibitz.messaging.CloudEvents;
import org.kibitz.messaging.Origin;

/** Hands the records of ingest's own topics to the roster. None of them, whatever it holds, costs those after it. */
final class SourceRecords {
    static final String SERVICE = "ingest";

    private static final System.Logger LOG = System.getLogger(SourceRecords.class.getName());

    private final SourceCoordinator roster;
    private final Consumer<DeadLetter> letters;

    SourceRecords(SourceCoordinator roster, Consumer<DeadLetter> letters) {
        this.roster = roster;
        this.letters = letters;
    }

    /** One that cannot be used is passed over: the dashboard service reads this topic too, and reports it. */
    void source(ConsumerRecord<byte[], byte[]> record) {
        String name = record.key() == null ? "" : new String(record.key(), UTF_8);
        SourceEntry entry;
        try {
            entry = record.value() == null
                    ? null
                    : CloudEvents.read(record.headers(), record.value(), SourceEntry.class);
        } catch (IllegalArgumentException e) {
            // The cause is left out, as it can quote a password.
            skip(record, "it cannot be read");
            return;
        }
        if (entry == null || entry.name().equals(name)) {
            roster.stored(name, entry);
        } else {
            skip(record, "its key is not its name");
        }
    }

    /** Whether it is this instance's own. */
    boolean heartbeat(ConsumerRecord<byte[], byte[]> record) {
        Heartbeat heartbeat;
        try {
            heartbeat = CloudEvents.read(record.headers(), record.value(), Heartbeat.class);
        } catch (IllegalArgumentException e) {
            letters.accept(Origin.of(record).reject(SERVICE, String.valueOf(e.getMessage())));
            return false;
        }
        try {
            roster.heard(heartbeat, record.offset(), record.timestamp());
        } catch (RuntimeException e) {
            LOG.log(Level.ERROR, "Could not share out the sources; trying again with the next heartbeat", e);
            return false;
        }
        return heartbeat.instance().equals(roster.self());
    }

    private static void skip(ConsumerRecord<byte[], byte[]> record, String why) {
        LOG.log(
                Level.WARNING,
                "Skipped the record " + record.topic() + "-" + record.partition() + "@" + record.offset() + ": " + why);
    }
}
