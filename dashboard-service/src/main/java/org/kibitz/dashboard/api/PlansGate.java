package org.kibitz.dashboard.api;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import java.util.concurrent.Executors;
import org.kibitz.dashboard.Parameters;
import org.kibitz.dashboard.access.Level;
import org.kibitz.dashboard.players.PlanCheck;
import org.kibitz.dashboard.players.shell.RegisterFeed;
import org.kibitz.dashboard.view.GameView;

/** Stands before {@code /api/plans?player=}, whether the timing service runs in this process or apart. */
@Singleton
class PlansGate {
    private final GameView view;
    private final RegisterFeed feed;
    private final Access access;

    PlansGate(GameView view, RegisterFeed feed, Access access) {
        this.view = view;
        this.feed = feed;
        this.access = access;
    }

    void register(@Observes Router router) {
        router.route().order(Guard.ORDER + 1).handler(this::handle);
    }

    private void handle(RoutingContext context) {
        if (!Level.within("plans", context.normalizedPath())) {
            context.next();
            return;
        }
        // On a worker, since the player's games are read from the disk.
        context.vertx()
                .executeBlocking(Executors.callable(() -> check(context.request())), false)
                .onSuccess(allowed -> context.next())
                .onFailure(cause -> {
                    context.request().resume();
                    if (cause instanceof WebApplicationException refused) {
                        Problem.send(refused, context.response());
                    } else {
                        context.fail(cause);
                    }
                });
    }

    private void check(HttpServerRequest request) {
        String player;
        try {
            player = new Parameters(request.params()::getAll).text("player");
        } catch (IllegalArgumentException e) {
            throw Problem.of(400, String.valueOf(e.getMessage())).exception();
        }
        if (player == null || player.isBlank()) {
            return;
        }
        access.requireReady();
        PlanCheck check = new PlanCheck(view.rules(), feed.register(), access.operator(request), access::early);
        String asked = player.strip();
        if (!check.allows(asked, view.appearances(asked))) {
            // One answer for every cause, so that it tells none.
            throw Problem.of(404, "this player has no finished game, or has one that is not public")
                    .exception();
        }
    }
}
