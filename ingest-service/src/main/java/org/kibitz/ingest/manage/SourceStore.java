package org.kibitz.ingest.manage;

import org.jspecify.annotations.Nullable;
import org.kibitz.ingest.push.Refusal;

/** Where the operator's sources are kept, for all instances and across restarts. */
public interface SourceStore {
    /** Returns once the coordinator has all that was stored before this instance started. */
    void awaitLoaded() throws Refusal;

    /** Returns once the entry is safely held and the coordinator has it. Null removes. */
    void store(String name, @Nullable SourceEntry entry) throws Refusal;
}
