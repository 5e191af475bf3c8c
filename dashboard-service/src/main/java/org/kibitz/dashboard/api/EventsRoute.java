package org.kibitz.dashboard.api;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.kibitz.dashboard.Parameters;
import org.kibitz.dashboard.shell.DashboardSettings;
import org.kibitz.dashboard.view.GameView;
import org.kibitz.dashboard.view.StreamQuery;

/** {@code GET /api/events}. It is a Vert.x route because a stream must see its socket's back-pressure. */
@Singleton
class EventsRoute {
    private static final String PATH = "/api/events";

    private final GameView view;
    private final Access access;
    private final DashboardSettings settings;
    private final Counter cutOff;
    private final Set<EventStream> open = ConcurrentHashMap.newKeySet();

    EventsRoute(GameView view, Access access, DashboardSettings settings, MeterRegistry metrics) {
        this.view = view;
        this.access = access;
        this.settings = settings;
        this.cutOff = Counter.builder("kibitz.dashboard.clients.cut")
                .description("Event streams closed because the client fell too far behind")
                .register(metrics);
    }

    void register(@Observes Router router) {
        router.get(PATH).handler(this::open);
        router.route(PATH)
                .handler(context -> Problem.of(405, PATH + " takes only GET")
                        .send(context.response().putHeader("Allow", "GET")));
    }

    void stop(@Observes @Priority(1) ShutdownEvent event) {
        open.forEach(EventStream::close);
    }

    private void open(RoutingContext context) {
        StreamQuery query;
        String lastEventId;
        try {
            Parameters given = new Parameters(context.request().params()::getAll);
            query = StreamQuery.of(given, access.level(context.request()));
            // The header is the newer: EventSource keeps its first URL when it comes back.
            lastEventId = context.request().getHeader("Last-Event-ID");
            lastEventId = lastEventId == null ? given.text("lastEventId") : lastEventId;
        } catch (IllegalArgumentException e) {
            Problem.of(400, String.valueOf(e.getMessage())).send(context.response());
            return;
        }
        EventStream stream = new EventStream(context, settings.clientBuffer().asLongValue(), cutOff::increment);
        long heartbeat = context.vertx()
                .setPeriodic(settings.heartbeat().toMillis(), timer -> view.heartbeat(stream.subscription()));
        open.add(stream);
        context.addEndHandler(ended -> {
            context.vertx().cancelTimer(heartbeat);
            view.unsubscribe(stream.subscription());
            open.remove(stream);
        });
        stream.begin();
        view.subscribe(stream.subscription(), query, lastEventId);
    }
}
