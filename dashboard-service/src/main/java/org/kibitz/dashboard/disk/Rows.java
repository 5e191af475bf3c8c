package org.kibitz.dashboard.disk;

import java.util.Arrays;
import org.rocksdb.ColumnFamilyHandle;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.Slice;

/**
 * The rows whose keys begin alike, in order, as they were when this was made. Each move returns whether it found a row.
 * For one thread, which must close it.
 */
public final class Rows implements AutoCloseable {
    private final Disk disk;
    private final byte[] prefix;
    private final Slice lower;
    private final Slice upper;
    private final ReadOptions options;
    private final RocksIterator iterator;

    Rows(Disk disk, RocksDB db, ColumnFamilyHandle family, byte[] prefix, byte[] end) {
        this.disk = disk;
        this.prefix = prefix;
        // Without bounds, a search that finds nothing would wade through the deleted rows beyond them.
        lower = new Slice(prefix);
        upper = new Slice(end);
        options = new ReadOptions().setIterateLowerBound(lower).setIterateUpperBound(upper);
        iterator = db.newIterator(family, options);
    }

    public boolean first() {
        iterator.seekToFirst();
        return found();
    }

    public boolean next() {
        iterator.next();
        return found();
    }

    public boolean previous() {
        iterator.prev();
        return found();
    }

    /** @param rest a key without the prefix */
    public boolean atOrAfter(Packer rest) {
        iterator.seek(new Packer().rest(prefix).rest(rest.bytes()).bytes());
        return found();
    }

    public boolean atOrBefore(Packer rest) {
        iterator.seekForPrev(new Packer().rest(prefix).rest(rest.bytes()).bytes());
        return found();
    }

    /** Without the prefix. */
    public Unpacker key() {
        return new Unpacker(iterator.key(), prefix.length);
    }

    public Unpacker value() {
        return new Unpacker(iterator.value());
    }

    @Override
    public void close() {
        iterator.close();
        options.close();
        upper.close();
        lower.close();
        disk.leave();
    }

    /** The least key that is greater than all with this beginning. No table's code is the greatest byte. */
    static byte[] beyond(byte[] prefix) {
        int last = prefix.length - 1;
        while (prefix[last] == -1) {
            last--;
        }
        byte[] end = Arrays.copyOf(prefix, last + 1);
        end[last]++;
        return end;
    }

    private boolean found() {
        disk.requireOpen();
        if (iterator.isValid()) {
            return true;
        }
        try {
            iterator.status();
            return false;
        } catch (RocksDBException e) {
            throw disk.failure(e);
        }
    }
}
