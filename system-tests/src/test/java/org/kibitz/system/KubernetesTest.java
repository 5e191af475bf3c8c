package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The manifests as kustomize builds them. No cluster is asked. */
class KubernetesTest {
    private static List<JsonNode> objects;

    @BeforeAll
    static void build() throws Exception {
        objects = Deployed.documents(
                Deployed.run(Map.of(), "kustomize", "build", Deployed.file("kubernetes/with-kafka")));
    }

    private static List<JsonNode> ofKind(String... kinds) {
        return objects.stream()
                .filter(object -> List.of(kinds).contains(object.get("kind").asText()))
                .toList();
    }

    private static List<JsonNode> workloads() {
        return ofKind("Deployment", "StatefulSet");
    }

    private static JsonNode container(JsonNode workload) {
        return workload.at("/spec/template/spec/containers/0");
    }

    private static String name(JsonNode object) {
        return object.at("/metadata/name").asText();
    }

    @Test
    void everyPodHasProbesAndLimitsAndNoRoot() {
        assertThat(workloads()).map(KubernetesTest::name).containsAll(Deployed.SERVICES);
        assertThat(workloads()).allSatisfy(workload -> {
            JsonNode pod = workload.at("/spec/template/spec");
            assertThat(pod.get("containers")).hasSize(1);
            assertThat(pod.at("/securityContext/runAsNonRoot").asBoolean()).isTrue();
            assertThat(pod.path("enableServiceLinks").asBoolean(true)).isFalse();
            assertThat(List.of(
                            "/startupProbe",
                            "/livenessProbe",
                            "/readinessProbe",
                            "/resources/requests/cpu",
                            "/resources/limits/memory",
                            "/securityContext/capabilities/drop"))
                    .noneMatch(path -> container(workload).at(path).isMissingNode());
        });
    }

    @Test
    void everyMountHasItsVolume() {
        assertThat(workloads()).allSatisfy(workload -> {
            List<String> volumes = new ArrayList<>();
            workload.at("/spec/template/spec/volumes")
                    .forEach(each -> volumes.add(each.get("name").asText()));
            workload.at("/spec/volumeClaimTemplates").forEach(each -> volumes.add(name(each)));
            assertThat(container(workload).get("volumeMounts").findValuesAsText("name"))
                    .containsExactlyInAnyOrderElementsOf(volumes);
        });
    }

    @Test
    void everyWorkloadHasAServiceThatLeadsToItsPort() {
        assertThat(workloads())
                .allSatisfy(workload -> assertThat(ofKind("Service"))
                        .filteredOn(service -> name(service).equals(name(workload)))
                        .singleElement()
                        .satisfies(service -> {
                            JsonNode port = container(workload).at("/ports/0");
                            assertThat(service.at("/spec/selector"))
                                    .isEqualTo(workload.at("/spec/selector/matchLabels"));
                            assertThat(service.at("/spec/ports/0/targetPort")).isEqualTo(port.get("name"));
                            assertThat(service.at("/spec/ports/0/port")).isEqualTo(port.get("containerPort"));
                        }));
    }

    @Test
    void everySettingIsOneThatKibitzReads() {
        assertThat(workloads().stream()
                        .flatMap(workload -> container(workload).path("env").findValuesAsText("name").stream())
                        .filter(name -> name.startsWith("KIBITZ_")))
                .isNotEmpty()
                .isSubsetOf(Deployed.settings());
    }

    @Test
    void theDatabasesPasswordComesFromASecretThatTheOperatorMustMake() {
        assertThat(ofKind("Secret")).isEmpty();
        assertThat(workloads().stream()
                        .flatMap(workload -> container(workload).path("env").findParents("name").stream())
                        .filter(variable -> variable.get("name").asText().endsWith("PASSWORD")))
                .hasSize(2)
                .allSatisfy(variable ->
                        assertThat(variable.at("/valueFrom/secretKeyRef")).isEqualTo(Records.parse("""
                                {"name": "kibitz-database", "key": "KIBITZ_DATABASE_PASSWORD"}""")));
    }

    @Test
    void theBrokerTakesItsSettingsAndIsWhereTheServicesLook() {
        Map<String, String> environment = new HashMap<>();
        workloads().stream()
                .filter(workload -> name(workload).equals("kafka"))
                .forEach(kafka -> container(kafka)
                        .get("env")
                        .forEach(each -> environment.put(
                                each.get("name").asText(), each.get("value").asText())));

        assertThat(Deployed.broker(environment).getString("advertised.listeners"))
                .endsWith("://"
                        + ofKind("ConfigMap")
                                .get(0)
                                .at("/data/KAFKA_BOOTSTRAP_SERVERS")
                                .asText());
    }
}
