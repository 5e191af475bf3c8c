package org.kibitz.dashboard.api;

import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Answers {@code /NAME} with the page {@code NAME.html}, where there is one. */
@Singleton
class PageRoutes {
    void register(@Observes Router router) {
        router.routeWithRegex("/(?<page>[a-z][a-z-]{0,39})/?")
                .method(HttpMethod.GET)
                .method(HttpMethod.HEAD)
                .handler(PageRoutes::answer);
    }

    private static void answer(RoutingContext context) {
        String page = context.pathParam("page");
        String query = context.request().query();
        if (PageRoutes.class.getResource("/META-INF/resources/" + page + ".html") == null) {
            context.next();
        } else if (context.normalizedPath().endsWith("/")) {
            // A page's links are relative, and would be looked for under its own name.
            context.redirect("../" + page + (query == null ? "" : "?" + query));
        } else {
            context.reroute("/" + page + ".html");
        }
    }
}
