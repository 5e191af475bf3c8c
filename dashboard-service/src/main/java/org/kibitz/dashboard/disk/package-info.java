/** The sorted key-value tables, on RocksDB, that hold the archive. */
package org.kibitz.dashboard.disk;
