package org.kibitz.dashboard.api;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.shell.OperatorCommandLog;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.events.Json;

/** {@code /api/hidden} and {@code /api/deleted}, which are alike. */
@Singleton
class MarksRoutes {
    private final GameView view;
    private final Access access;
    private final OperatorCommandLog commandLog;

    MarksRoutes(GameView view, Access access, OperatorCommandLog commandLog) {
        this.view = view;
        this.access = access;
        this.commandLog = commandLog;
    }

    void register(@Observes Router router) {
        for (Mark.Effect effect : Mark.Effect.values()) {
            String root = "/api/" + effect.name().toLowerCase(Locale.ROOT);
            router.route(root).handler(context -> answer(context, () -> list(effect, context)));
            for (Mark.Subject subject : Mark.Subject.values()) {
                router.route(root + "/" + subject.name().toLowerCase(Locale.ROOT) + "/:id")
                        .blockingHandler(context -> answer(context, () -> set(effect, subject, context)), false);
            }
        }
    }

    private void list(Mark.Effect effect, RoutingContext context) {
        if (!context.request().method().equals(HttpMethod.GET)) {
            Problem.of(405, "this list takes only GET").send(context.response().putHeader("Allow", "GET"));
            return;
        }
        Map<String, List<String>> ids = new LinkedHashMap<>();
        ids.put("games", view.rules().list(effect, Mark.Subject.GAMES));
        ids.put("players", view.rules().list(effect, Mark.Subject.PLAYERS));
        context.response().putHeader("Content-Type", MediaType.APPLICATION_JSON).end(Buffer.buffer(Json.write(ids)));
    }

    private void set(Mark.Effect effect, Mark.Subject subject, RoutingContext context) {
        boolean holds = context.request().method().equals(HttpMethod.PUT);
        boolean reversible = effect == Mark.Effect.HIDDEN;
        if (!holds && !(reversible && context.request().method().equals(HttpMethod.DELETE))) {
            Problem.of(405, reversible ? "PUT hides, and DELETE shows again" : "PUT deletes, and that cannot be undone")
                    .send(context.response().putHeader("Allow", reversible ? "PUT, DELETE" : "PUT"));
            return;
        }
        Mark mark = Requests.valid(() -> new Mark(effect, subject, context.pathParam("id")));
        commandLog.put(
                mark.key(),
                holds ? view.sparingEarlierGames(mark) : null,
                () -> view.rules().has(mark) == holds);
        context.response().setStatusCode(204).end();
    }

    private void answer(RoutingContext context, Runnable work) {
        context.request().resume();
        try {
            access.requireReady();
            work.run();
        } catch (WebApplicationException e) {
            Problem.send(e, context.response());
        }
    }
}
