package org.kibitz.dashboard.api;

import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.kibitz.http.AccessLevel;
import org.kibitz.http.AccessPolicy;
import org.kibitz.http.Caller;

/** Guards the routes of ingest and eval until they declare their own access. */
@Singleton
class UnconvertedRoutes {
    void register(@Observes Router router, AccessPolicy policy) {
        router.routeWithRegex("[/;].*(pgn|updates|sources|positions|pins|engine|play)([/;].*)?")
                .order(-950)
                .handler(context -> {
                    Caller caller = policy.identify(context.request());
                    boolean theirs = context.normalizedPath()
                            .replaceAll(";[^/]*", "")
                            .matches("/+api/+(pgn|updates|sources|positions|pins|engine|play)(/.*)?");
                    if (!theirs || caller.level().covers(AccessLevel.WRITE)) {
                        context.next();
                    } else {
                        caller.refusal().get().send(context.response());
                    }
                });
    }
}
