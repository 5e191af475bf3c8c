package org.kibitz.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.vertx.ext.web.Router;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.HttpMethod;
import java.lang.reflect.Method;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.http.Roles;

/** Every route in the code is in OpenAPI and is guarded, whether the services run together or apart. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RoutesIT {
    private static final String READER = "reader-0123456789ab";
    private static final String OPERATOR = "operator-0123456789";
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(
                    "org.kibitz.http",
                    "org.kibitz.ingest",
                    "org.kibitz.feature",
                    "org.kibitz.eval",
                    "org.kibitz.timing",
                    "org.kibitz.rating",
                    "org.kibitz.dashboard",
                    "org.kibitz.cli");

    /** @param role null for a route that is open to all */
    private record Route(String method, String path, String role) {}

    @Test
    void noRouteBypassesTheDeclarationOfAccess() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(RequestFilter|ServiceProxy|ProxiedOpenApi|PlansFilter|PageRoutes)(_.*)?")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(Router.class)
                .check(CLASSES);
    }

    @Test
    void inOneProcess(@TempDir Path folder) throws Exception {
        List<String> tokens = List.of("kibitz.dashboard.token=" + OPERATOR, "kibitz.dashboard.read-token=" + READER);
        String[] command = {
            "run", "--engine", "none", "--port", "0", "--kafka-port", "0", "--data-dir", folder.toString()
        };
        try (Launched server = Launched.application("cli", tokens, "", command)) {
            check(server.awaitAddress());
        }
    }

    @Test
    void withTheServicesApart(@TempDir Path folder) throws Exception {
        Map<String, String> tokens = Map.of("KIBITZ_DASHBOARD_TOKEN", OPERATOR, "KIBITZ_DASHBOARD_READ_TOKEN", READER);
        List<String> services = List.of("ingest-service", "eval-service", "timing-service", "dashboard-service");
        try (Stack stack = new Stack(folder, tokens, Map.of())) {
            stack.start(Stack.KAFKA);
            for (String service : services) {
                stack.start(service);
            }
            services.forEach(service -> stack.api(service).awaitReady());
            check(stack.api("dashboard-service"));
            assertThat(send(stack.api("ingest-service"), "POST", "/api/pgn", "Origin", "https://other.example")
                            .statusCode())
                    .isEqualTo(403);
        }
    }

    private static void check(Api api) throws Exception {
        JsonNode paths = Records.parse(api.get("/q/openapi?format=json").body()).path("paths");
        List<Route> routes = routes();
        assertThat(routes)
                .extracting(Route::path)
                .contains("/api/pgn", "/api/sources", "/api/play/{key}", "/api/positions");
        for (Route route : routes) {
            assertThat(paths.path(route.path())
                            .path(route.method().toLowerCase(Locale.ROOT))
                            .has("summary"))
                    .as("%s in OpenAPI", route)
                    .isTrue();
            String path = route.path().replace("{subject}", "games").replaceAll("\\{\\w+}", "x");
            assertThat(send(api, route.method(), path, "Accept", "*/*").statusCode() == 401)
                    .as("%s needs a token", route)
                    .isEqualTo(route.role() != null);
            if (route.role() != null && !route.role().equals(Roles.READ)) {
                assertThat(send(api, route.method(), path, "Authorization", "Bearer " + READER)
                                .statusCode())
                        .as("%s for a reader", route)
                        .isEqualTo(403);
            }
            if (!path.equals("/api/events")) {
                HttpResponse<String> answer = send(api, route.method(), path, "Authorization", "Bearer " + OPERATOR);
                assertThat(answer.statusCode())
                        .as("%s: %s", route, answer.body())
                        .isNotIn(401, 403, 405, 500, 502);
                assertThat(answer.body()).as(route.toString()).doesNotContain("there is no route");
            }
        }
        assertThat(api.get("/q/metrics").statusCode()).isEqualTo(401);
        assertThat(api.get("/q/metrics?token=" + READER).statusCode()).isEqualTo(200);
        assertThat(api.get("/overlay?token=wrong").statusCode()).isEqualTo(200);
    }

    private static HttpResponse<String> send(Api api, String method, String path, String... headers) throws Exception {
        return CLIENT.send(
                HttpRequest.newBuilder(api.address().resolve(path))
                        .method(method, HttpRequest.BodyPublishers.noBody())
                        .headers(headers)
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private static List<Route> routes() {
        return CLASSES.stream()
                .flatMap(type -> type.getMethods().stream())
                .filter(method -> method.isMetaAnnotatedWith(HttpMethod.class))
                .map(method -> route(method.reflect()))
                .toList();
    }

    private static Route route(Method method) {
        Class<?> resource = method.getDeclaringClass();
        String verb = Arrays.stream(method.getAnnotations())
                .map(annotation -> annotation.annotationType().getAnnotation(HttpMethod.class))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow()
                .value();
        String path = Stream.of(
                        resource.getAnnotation(jakarta.ws.rs.Path.class),
                        method.getAnnotation(jakarta.ws.rs.Path.class))
                .filter(Objects::nonNull)
                .map(jakarta.ws.rs.Path::value)
                .collect(Collectors.joining("/"));
        RolesAllowed roles =
                (method.isAnnotationPresent(RolesAllowed.class) ? method : resource).getAnnotation(RolesAllowed.class);
        return new Route(
                verb, path.replaceAll("/+", "/").replaceAll(":[^}]*}", "}"), roles == null ? null : roles.value()[0]);
    }
}
