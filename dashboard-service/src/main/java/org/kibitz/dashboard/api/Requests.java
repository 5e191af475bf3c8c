package org.kibitz.dashboard.api;

import io.vertx.ext.web.RoutingContext;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Parameters;
import org.kibitz.dashboard.rules.Viewer;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.http.AccessLevel;
import org.kibitz.http.Caller;
import org.kibitz.http.Problem;

/** What the resources read from every request. */
final class Requests {
    private Requests() {}

    /** @throws Problem 400 with the cause, if the parser refuses the query */
    static <T extends @Nullable Object> T query(RoutingContext context, Function<Parameters, T> parser) {
        return Problem.<T>parsing(
                () -> parser.apply(new Parameters(context.request().params()::getAll)));
    }

    static AccessLevel level(RoutingContext context) {
        return Caller.of(context).level();
    }

    static Viewer viewer(RoutingContext context, GameView view) {
        Viewer viewer = new Viewer(query(context, Parameters::delay), level(context));
        requireReady(view);
        return viewer;
    }

    /** @throws Problem 503 until the view has caught up, as it could show what has since been corrected or hidden */
    static void requireReady(GameView view) {
        if (!view.caughtUp()) {
            throw Problem.unavailable("the games are still being read from Kafka", 1);
        }
    }
}
