/** Imports, once, the RocksDB archive of the releases before the SQL database. */
package org.kibitz.dashboard.archive.release;
