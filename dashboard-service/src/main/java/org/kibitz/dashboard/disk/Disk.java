package org.kibitz.dashboard.disk;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import org.rocksdb.ColumnFamilyHandle;
import org.rocksdb.FlushOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.Status;
import org.rocksdb.WriteBatch;

/**
 * Sorted rows on the local disk. A crash can lose the batches since the last {@link #flush}, but never one without all
 * that followed it. Thread-safe; every failure is a {@link DiskException}.
 */
public final class Disk implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Disk.class.getName());

    /** The small rows are rewritten whole while they are few, and else once about a quarter of them are dead. */
    private static final long REWRITE_UP_TO = 32L << 20;

    private static final long REWRITE_FOR_A_TEXT = 200;

    private final Slot slot;
    private final Tuning tuning;
    private final RocksDB db;
    private final List<ColumnFamilyHandle> families = new ArrayList<>();
    private final AtomicReference<@Nullable Span> deleted = new AtomicReference<>();
    private final AtomicLong deletedSinceRewrite = new AtomicLong();
    private final AtomicBoolean closed = new AtomicBoolean();

    /** Every use holds this for reading, since a native call on what is closed would end the process. */
    private final ReadWriteLock use = new ReentrantReadWriteLock();

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Span(byte[] first, byte[] last) {
        Span with(byte[] key) {
            return new Span(
                    Arrays.compareUnsigned(key, first) < 0 ? key : first,
                    Arrays.compareUnsigned(key, last) > 0 ? key : last);
        }
    }

    private interface Work {
        void run() throws RocksDBException;
    }

    private Disk(Slot slot, Tuning tuning) throws RocksDBException {
        this.slot = slot;
        this.tuning = tuning;
        this.db = RocksDB.open(tuning.database(), slot.data().toString(), tuning.families(), families);
    }

    /**
     * Opens a folder under the parent that no other process has open. One that is damaged is emptied.
     *
     * @param origin names what the rows are made from; those made from anything else are dropped
     * @throws IllegalStateException if a later release wrote the folder
     */
    public static Disk open(Path parent, String origin) {
        try {
            Slot slot = Slot.claim(parent);
            Tuning tuning = new Tuning();
            try {
                slot.prepare(origin);
                return openOrEmpty(slot, tuning, origin);
            } catch (IOException | RocksDBException | IllegalStateException e) {
                tuning.close();
                slot.close();
                throw e;
            }
        } catch (IOException | RocksDBException e) {
            throw new DiskException("Cannot keep the archive in " + parent + ": " + e, e);
        }
    }

    /** Closes it, so that it is empty when it is next opened. */
    public void discard() {
        try {
            slot.abandon();
        } catch (IOException e) {
            throw new DiskException("Cannot empty the archive in " + slot.data().getParent() + ": " + e, e);
        } finally {
            close();
        }
    }

    public byte @Nullable [] get(Packer key) {
        byte[] bytes = key.bytes();
        enter();
        try {
            return db.get(family(bytes), bytes);
        } catch (RocksDBException e) {
            throw failure(e);
        } finally {
            leave();
        }
    }

    public Rows rows(Packer prefix) {
        return rows(prefix.bytes(), Rows.beyond(prefix.bytes()));
    }

    /** @param last without the prefix; keys that begin with it count too */
    public Rows rowsUpTo(Packer prefix, Packer last) {
        byte[] whole = new Packer().rest(prefix.bytes()).rest(last.bytes()).bytes();
        return rows(prefix.bytes(), Rows.beyond(whole));
    }

    public void write(Batch batch) {
        if (!batch.writes().isEmpty()) {
            run(() -> write(batch.writes()));
        }
        batch.written();
    }

    /** Hands all that was written to the operating system, so that it outlives this process. */
    public void flush() {
        run(() -> db.flushWal(false));
    }

    /** Rewrites the files that hold deleted texts, which frees their room. It can take long, and holds nobody up. */
    public void reclaim() {
        Span span = deleted.getAndSet(null);
        if (span != null) {
            run(() -> {
                try (FlushOptions waiting = new FlushOptions().setWaitForFlush(true)) {
                    db.flush(waiting, families);
                }
                db.compactRange(family(span.first()), span.first(), Rows.beyond(span.last()));
                long worth = REWRITE_UP_TO + REWRITE_FOR_A_TEXT * deletedSinceRewrite.get();
                if (db.getLongProperty("rocksdb.live-sst-files-size") <= worth) {
                    deletedSinceRewrite.set(0);
                    db.compactRange();
                }
            });
        }
    }

    /** The size of its files. */
    public long bytes() {
        File[] files = slot.data().toFile().listFiles();
        return files == null ? 0 : Arrays.stream(files).mapToLong(File::length).sum();
    }

    @Override
    public void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        db.cancelAllBackgroundWork(false);
        use.writeLock().lock();
        try (slot;
                tuning) {
            families.forEach(ColumnFamilyHandle::close);
            db.closeE();
        } catch (RocksDBException | IOException e) {
            LOG.log(System.Logger.Level.WARNING, "The archive did not close cleanly: " + e);
        } finally {
            use.writeLock().unlock();
        }
    }

    void requireOpen() {
        if (closed.get()) {
            throw new DiskException("The archive is closed", null);
        }
    }

    void leave() {
        use.readLock().unlock();
    }

    DiskException failure(RocksDBException cause) {
        return new DiskException(
                "The archive in " + slot.data().getParent() + " failed: " + cause.getMessage()
                        + ". Make room on its disk and restart; if it is damaged, delete it to have it rebuilt.",
                cause);
    }

    private static Disk openOrEmpty(Slot slot, Tuning tuning, String origin) throws IOException, RocksDBException {
        try {
            return new Disk(slot, tuning);
        } catch (RocksDBException e) {
            boolean corrupt = e.getStatus() != null && e.getStatus().getCode() == Status.Code.Corruption;
            if (!corrupt && !String.valueOf(e.getMessage()).contains("No such file")) {
                throw e;
            }
            LOG.log(System.Logger.Level.WARNING, "The archive is damaged, and is rebuilt from Kafka: " + e);
            slot.empty(origin);
            return new Disk(slot, tuning);
        }
    }

    private Rows rows(byte[] prefix, byte[] end) {
        enter();
        return new Rows(this, db, family(prefix), prefix, end);
    }

    private void write(List<Batch.Write> writes) throws RocksDBException {
        try (WriteBatch all = new WriteBatch()) {
            for (Batch.Write each : writes) {
                if (each.value() != null) {
                    all.put(family(each.key()), each.key(), each.value());
                } else {
                    all.delete(family(each.key()), each.key());
                }
            }
            db.write(tuning.writing(), all);
        }
        for (Batch.Write each : writes) {
            byte[] key = each.key();
            if (each.value() == null && Table.TEXTS.holds(key)) {
                deleted.updateAndGet(span -> span == null ? new Span(key, key) : span.with(key));
                deletedSinceRewrite.incrementAndGet();
            }
        }
    }

    private ColumnFamilyHandle family(byte[] key) {
        return families.get(Table.TEXTS.holds(key) ? 1 : 0);
    }

    private void run(Work work) {
        enter();
        try {
            work.run();
        } catch (RocksDBException e) {
            throw failure(e);
        } finally {
            leave();
        }
    }

    private void enter() {
        use.readLock().lock();
        try {
            requireOpen();
        } catch (DiskException e) {
            leave();
            throw e;
        }
    }
}
