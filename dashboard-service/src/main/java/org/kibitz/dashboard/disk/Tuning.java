package org.kibitz.dashboard.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.List;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.Cache;
import org.rocksdb.ColumnFamilyDescriptor;
import org.rocksdb.ColumnFamilyOptions;
import org.rocksdb.CompressionOptions;
import org.rocksdb.CompressionType;
import org.rocksdb.DBOptions;
import org.rocksdb.IndexType;
import org.rocksdb.InfoLogLevel;
import org.rocksdb.LRUCache;
import org.rocksdb.RocksDB;
import org.rocksdb.WriteOptions;

/** RocksDB's settings. Its memory is the cache and two write buffers for each family, 32 MB, however large it grows. */
final class Tuning implements AutoCloseable {
    private static final long KB = 1 << 10;
    private static final long MB = 1 << 20;

    static {
        RocksDB.loadLibrary();
    }

    private final Cache cache = new LRUCache(16 * MB, 2);
    private final CompressionOptions fastest = new CompressionOptions().setLevel(1);
    private final WriteOptions writing = new WriteOptions();
    private final DBOptions database = new DBOptions()
            .setCreateIfMissing(true)
            .setCreateMissingColumnFamilies(true)
            .setManualWalFlush(true)
            .setMaxTotalWalSize(64 * MB)
            .setMaxManifestFileSize(16 * MB)
            .setMaxOpenFiles(256)
            .setAllowFAllocate(false)
            .setInfoLogLevel(InfoLogLevel.WARN_LEVEL)
            .setMaxLogFileSize(MB)
            .setKeepLogFileNum(2)
            .setStatsDumpPeriodSec(0);
    private final ColumnFamilyOptions small = family(4 * KB).setCompressionType(CompressionType.LZ4_COMPRESSION);

    /** Texts come in key order, so in a family of their own they are compressed once and then only moved. */
    private final ColumnFamilyOptions texts =
            family(16 * KB).setCompressionType(CompressionType.ZSTD_COMPRESSION).setCompressionOptions(fastest);

    DBOptions database() {
        return database;
    }

    WriteOptions writing() {
        return writing;
    }

    /** That of the small rows, then that of the texts. */
    List<ColumnFamilyDescriptor> families() {
        return List.of(
                new ColumnFamilyDescriptor(RocksDB.DEFAULT_COLUMN_FAMILY, small),
                new ColumnFamilyDescriptor("texts".getBytes(UTF_8), texts));
    }

    @Override
    public void close() {
        texts.close();
        small.close();
        database.close();
        writing.close();
        fastest.close();
        cache.close();
    }

    private ColumnFamilyOptions family(long blockBytes) {
        return new ColumnFamilyOptions()
                .setWriteBufferSize(4 * MB)
                .setMaxWriteBufferNumber(2)
                .setMaxBytesForLevelBase(16 * MB)
                .setTargetFileSizeBase(16 * MB)
                .setTtl(Duration.ofDays(1).toSeconds())
                .setTableFormatConfig(new BlockBasedTableConfig()
                        .setBlockSize(blockBytes)
                        .setBlockCache(cache)
                        .setCacheIndexAndFilterBlocks(true)
                        .setIndexType(IndexType.kTwoLevelIndexSearch));
    }
}
