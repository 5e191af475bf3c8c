package org.kibitz.ingest.manage;

import org.jspecify.annotations.Nullable;

/** Where the operator's sources are kept, for all instances and across restarts. */
public interface SourceStore {
    /** Returns once the coordinator has all that was stored before this instance started. */
    void awaitLoaded();

    /** Returns once the entry is safely held and the coordinator has it. Null removes. */
    void store(String name, @Nullable SourceEntry entry);
}
