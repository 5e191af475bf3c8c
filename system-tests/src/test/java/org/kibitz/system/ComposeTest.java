package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.testing.Needs;

/** {@code docker-compose.yml} as Compose reads it. No Docker engine is asked. */
class ComposeTest {
    private static final String TOKEN = "0123456789abcdef";

    private static final Map<String, String> PASSWORDS =
            Map.of("KIBITZ_DATABASE_PASSWORD", "for-the-database", "GF_SECURITY_ADMIN_PASSWORD", "for-grafana");

    @TempDir
    static Path folder;

    private static JsonNode services;

    @BeforeAll
    static void read() throws Exception {
        services = Records.parse(config(PASSWORDS).result()).get("services");
    }

    private static Launched config(Map<String, String> chosen) throws Exception {
        Map<String, String> variables = new HashMap<>(Map.of(
                "DOCKER_HOST",
                "unix://" + folder.resolve("none"),
                "DOCKER_CONFIG",
                folder.toString(),
                "KIBITZ_HOST",
                "",
                "KIBITZ_PORT",
                ""));
        variables.putAll(chosen);
        Path file = Files.writeString(folder.resolve("env"), "KIBITZ_DASHBOARD_TOKEN=" + TOKEN + "\n");
        return new Launched(
                List.of(
                        Needs.program("docker-compose").toString(),
                        "--file=" + Needs.root().resolve("docker-compose.yml"),
                        "--env-file=" + file,
                        "config",
                        "--format=json"),
                variables,
                "");
    }

    private static Map<String, String> environment(String service) {
        Map<String, String> all = new HashMap<>();
        services.get(service)
                .get("environment")
                .properties()
                .forEach(each -> all.put(each.getKey(), each.getValue().textValue()));
        return all;
    }

    @Test
    void everyContainerIsCheckedLimitedAndRestarted() {
        assertThat(services).hasSize(Deployed.SERVICES.size() + 4).allSatisfy(service -> {
            assertThat(service.at("/healthcheck/test")).isNotEmpty();
            assertThat(service.path("mem_limit").asLong()).isPositive();
            assertThat(service.path("restart").asText()).isEqualTo("unless-stopped");
        });
    }

    @Test
    void onlyTheDashboardAndTheToolsArePublishedAndOnlyOnLoopback() {
        Map<String, String> published = new HashMap<>();
        services.properties()
                .forEach(service -> service.getValue()
                        .path("ports")
                        .forEach(port -> published.put(
                                port.path("host_ip").asText() + ":"
                                        + port.path("published").asText(),
                                service.getKey())));

        assertThat(published)
                .isEqualTo(Map.of(
                        "127.0.0.1:8080", "dashboard-service",
                        "127.0.0.1:9092", "kafka",
                        "127.0.0.1:9090", "prometheus",
                        "127.0.0.1:3000", "grafana"));
    }

    @Test
    void instancesOfAServiceShareNoNameAndNoFolder() {
        assertThat(Deployed.SERVICES).allSatisfy(name -> {
            assertThat(services.get(name).has("container_name")).isFalse();
            assertThat(services.get(name).get("volumes")).singleElement().satisfies(volume -> {
                assertThat(volume.has("source")).isFalse();
                assertThat(environment(name).get("KIBITZ_KAFKA_STATE_DIR"))
                        .startsWith(volume.get("target").asText() + "/");
            });
        });
    }

    @Test
    void everyBuildTargetAndMountedFolderExists() throws Exception {
        String dockerfile = Files.readString(Deployed.file("Dockerfile"));

        assertThat(Deployed.SERVICES).allSatisfy(name -> {
            assertThat(services.get(name).at("/build/target").asText()).isEqualTo(name);
            assertThat(dockerfile).contains(" AS " + name + "\n", "/src/" + name + "/target/quarkus-app ");
        });
        assertThat(services.findParents("bind"))
                .isNotEmpty()
                .allSatisfy(mount ->
                        assertThat(Path.of(mount.get("source").asText())).isNotEmptyDirectory());
    }

    @Test
    void everySettingIsOneThatKibitzReads() {
        assertThat(Deployed.SERVICES.stream()
                        .flatMap(name -> environment(name).keySet().stream())
                        .filter(name -> name.startsWith("KIBITZ_")))
                .isNotEmpty()
                .isSubsetOf(Deployed.settings());
    }

    @Test
    void theTokenReachesTheDashboardAlone() {
        assertThat(Deployed.SERVICES)
                .filteredOn(name -> environment(name).get("KIBITZ_DASHBOARD_TOKEN") != null)
                .containsExactly("dashboard-service");
    }

    @Test
    void nothingStartsUntilEachPasswordIsChosen() throws Exception {
        for (String name : PASSWORDS.keySet()) {
            Map<String, String> others = new HashMap<>(PASSWORDS);
            others.put(name, "");
            Launched refused = config(others);
            assertThat(refused.status()).isNotZero();
            assertThat(refused.err()).contains(name, "docs/deploy.md");
        }
    }

    @Test
    void theDashboardAloneLogsInToADatabaseOnANamedVolume() {
        String user = environment("postgres").get("POSTGRES_USER");

        assertThat(services.at("/postgres/volumes/0/source").asText()).isEqualTo("postgres-data");
        assertThat(environment("postgres")).containsEntry("POSTGRES_PASSWORD", "for-the-database");
        assertThat(environment("dashboard-service"))
                .containsEntry("KIBITZ_DATABASE_URL", "jdbc:postgresql://postgres:5432/" + user)
                .containsEntry("KIBITZ_DATABASE_USER", user);
        assertThat(Deployed.SERVICES)
                .filteredOn(name -> environment(name).containsValue("for-the-database"))
                .containsExactly("dashboard-service");
    }

    @Test
    void everyServiceThatNamesAnEngineHasOneInItsImage() throws Exception {
        String dockerfile = Files.readString(Deployed.file("Dockerfile"));

        assertThat(Deployed.SERVICES)
                .filteredOn(name -> environment(name).containsValue("/usr/games/stockfish"))
                .containsExactly("ingest-service", "eval-service")
                .allSatisfy(name -> assertThat(dockerfile).contains("FROM service-with-stockfish AS " + name));
    }

    @Test
    void theBrokerTakesItsSettingsAndIsWhereItsClientsLook() {
        String advertised = Deployed.broker(environment("kafka")).getString("advertised.listeners");
        List<String> addresses = List.of(advertised.replaceAll("\\w+://", "").split(","));

        assertThat(addresses).contains("127.0.0.1:9092");
        assertThat(Deployed.SERVICES)
                .allSatisfy(
                        name -> assertThat(addresses).contains(environment(name).get("KAFKA_BOOTSTRAP_SERVERS")));
    }

    @Test
    void theDashboardAndPrometheusLookForTheServicesWhereTheyListen() throws Exception {
        JsonNode discovery = Deployed.yaml("prometheus/prometheus.yml").at("/scrape_configs/0/dns_sd_configs/0");
        String port = discovery.get("port").asText();

        assertThat(discovery.get("names")).map(JsonNode::asText).isEqualTo(Deployed.SERVICES);
        assertThat(Deployed.SERVICES)
                .allSatisfy(name -> assertThat(environment(name))
                        .containsEntry("QUARKUS_HTTP_HOST", "0.0.0.0")
                        .containsEntry("QUARKUS_HTTP_PORT", port));
        assertThat(environment("dashboard-service"))
                .containsEntry("KIBITZ_DASHBOARD_INGEST_URL", "http://ingest-service:" + port)
                .containsEntry("KIBITZ_DASHBOARD_EVAL_URL", "http://eval-service:" + port)
                .containsEntry("KIBITZ_DASHBOARD_TIMING_URL", "http://timing-service:" + port);
    }
}
