package org.kibitz.ingest.web;

import java.net.URI;
import org.jspecify.annotations.Nullable;

/** Decides where a source may send requests. It is asked before each one, so also for the target of each redirect. */
@FunctionalInterface
public interface AddressCheck {
    AddressCheck ANY = target -> null;

    /**
     * Why this address may not be used, or null if it may.
     *
     * @param target has no user or password; its query may be secret, so the reason must not repeat it
     */
    @Nullable
    String objection(URI target);
}
