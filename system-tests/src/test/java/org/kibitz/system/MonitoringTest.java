package org.kibitz.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.events.Json;
import org.kibitz.testing.Needs;

/** Prometheus's and Grafana's files. {@link DeepIT} looks for their metrics in a running Kibitz. */
class MonitoringTest {
    private static String promtool(Object... args) throws Exception {
        return Deployed.run(Map.of(), "promtool", args);
    }

    @Test
    void prometheusReadsItsSettings() throws Exception {
        // A full check would look for the token's file, which only the container has.
        assertThat(promtool("check", "config", "--syntax-only", Deployed.file("prometheus/prometheus.yml")))
                .contains("SUCCESS");
        assertThat(Deployed.yaml("prometheus/prometheus.yml").get("rule_files"))
                .map(JsonNode::asText)
                .containsExactly("alerts.yml");
    }

    @Test
    void theAlertsFireWhenTheyShould() throws Exception {
        assertThat(promtool("test", "rules", Deployed.file("prometheus/alerts-test.yml")))
                .contains("SUCCESS");
    }

    @Test
    void everyAlertHasATestAndALineInTheManual() throws Exception {
        List<String> alerts = Deployed.yaml("prometheus/alerts.yml").findValuesAsText("alert");

        assertThat(Deployed.yaml("prometheus/alerts-test.yml").findValuesAsText("alertname"))
                .containsAll(alerts);
        assertThat(Files.readString(Needs.root().resolve("docs/operations.md"))).contains(alerts);
    }

    @Test
    void prometheusReadsEveryQuery(@TempDir Path folder) throws Exception {
        List<Map<String, String>> rules = Query.shipped().stream()
                .map(query -> Map.of("record", "query", "expr", query.text()))
                .toList();
        Path file = Files.write(
                folder.resolve("rules.yml"),
                Json.write(Map.of("groups", List.of(Map.of("name", "all", "rules", rules)))));

        assertThat(promtool("check", "rules", "--lint=none", file)).contains(rules.size() + " rules found");
    }

    @Test
    void aWrongMetricLabelOrValueIsFound() {
        Query query = new Query("""
                sum by (lane, tier) (rate(moves_total{lane=~"live|late", job="eval"}[5m])) > 0.1
                unless sum(moves) or up""");

        assertThat(query.missingFrom("# TYPE moves counter\nmoves_total{lane=\"live\",} 3.0\n"))
                .containsExactly("moves_total tier=", "moves_total lane=\"late\"", "moves");
    }
}
