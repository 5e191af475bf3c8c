package org.kibitz.http;

import io.quarkus.vertx.http.runtime.security.QuarkusHttpUser;
import io.vertx.core.Handler;
import io.vertx.ext.web.RoutingContext;
import java.util.function.Supplier;

/**
 * Who sent a request.
 *
 * @param refusal the answer to give where the level is too low
 */
public record Caller(AccessLevel level, boolean wrongToken, Supplier<Problem> refusal) {
    /** For routes and for handlers from {@link RequestFilter#AFTER_AUTHENTICATION} on. */
    public static Caller of(RoutingContext context) {
        return ((QuarkusHttpUser) context.user()).getSecurityIdentity().getAttribute(Caller.class.getName());
    }

    /** Does for a Vert.x handler what {@code @RolesAllowed} does for a resource. */
    public static Handler<RoutingContext> require(AccessLevel needed) {
        return context -> {
            Caller caller = of(context);
            if (caller.level.covers(needed)) {
                context.next();
            } else {
                caller.refusal.get().send(context.response());
            }
        };
    }

    public boolean operator() {
        return level == AccessLevel.OPERATOR;
    }
}
