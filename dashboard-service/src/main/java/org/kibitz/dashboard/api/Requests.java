package org.kibitz.dashboard.api;

import io.vertx.core.http.HttpServerRequest;
import java.util.function.Function;
import java.util.function.Supplier;
import org.kibitz.dashboard.Parameters;
import org.kibitz.dashboard.rules.Viewer;

/** What the resources do alike. META-INF/openapi.yaml describes their routes, since a scan would see only bytes. */
final class Requests {
    private Requests() {}

    /** @throws WebApplicationException 400 with the cause, if the reader refuses the parameters */
    static <T> T read(HttpServerRequest request, Function<Parameters, T> reader) {
        return valid(() -> reader.apply(new Parameters(request.params()::getAll)));
    }

    static <T> T valid(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (IllegalArgumentException e) {
            throw Problem.of(400, String.valueOf(e.getMessage())).exception();
        }
    }

    static Viewer viewer(HttpServerRequest request, Access access) {
        Viewer viewer = new Viewer(read(request, Parameters::delay), access.level(request));
        access.requireReady();
        return viewer;
    }
}
