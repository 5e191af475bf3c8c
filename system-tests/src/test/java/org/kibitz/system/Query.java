package org.kibitz.system;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Prometheus query, read just far enough to tell which metrics and labels it needs. */
record Query(String text) {
    private static final Pattern GROUPING = Pattern.compile("\\b(?:by|on) *\\(([^)]*)\\)");
    private static final Pattern SELECTOR = Pattern.compile("\\b([a-zA-Z_]\\w*+)(?! *\\()(?:\\{([^}]*)})?");
    private static final Pattern MATCHER = Pattern.compile("(\\w+)(=~?)\"([^\"]*)\"");

    /** Operators, and what Prometheus itself adds to a target's metrics and labels. */
    private static final Set<String> GIVEN = Set.of("and", "or", "unless", "up", "job", "instance");

    /** Those of the Grafana dashboard and the alert rules. */
    static List<Query> shipped() throws IOException {
        return Stream.of(
                        Records.parse(Files.readString(Deployed.file("grafana/dashboards/kibitz.json"))),
                        Deployed.yaml("prometheus/alerts.yml"))
                .flatMap(file -> file.findValuesAsText("expr").stream())
                .map(text -> new Query(text.replace("$__rate_interval", "1m")))
                .toList();
    }

    /** The metrics, labels and labels' values that it names and that this page of metrics lacks. */
    List<String> missingFrom(String page) {
        List<String> missing = new ArrayList<>();
        String bare = GROUPING.matcher(text).replaceAll("()").replaceAll("\\[[^]]*]", "");
        for (MatchResult selector : SELECTOR.matcher(bare).results().toList()) {
            String metric = selector.group(1);
            if (GIVEN.contains(metric)) {
                continue;
            }
            List<String> series = page.lines()
                    .filter(line -> line.startsWith(metric + "{") || line.startsWith(metric + " "))
                    .toList();
            if (series.isEmpty()) {
                missing.add(metric);
                continue;
            }
            labels(selector.group(2))
                    .filter(label -> series.stream()
                            .noneMatch(line -> line.replace('{', ',').contains("," + label)))
                    .forEach(label -> missing.add(metric + " " + label));
        }
        return missing;
    }

    /** As a series must spell them: {@code lane=} for one that is grouped by, {@code lane="live"} for one chosen. */
    private Stream<String> labels(String matchers) {
        Stream<String> grouped = GROUPING.matcher(text)
                .results()
                .flatMap(grouping -> Arrays.stream(grouping.group(1).split(", *")))
                .filter(label -> !GIVEN.contains(label))
                .map(label -> label + "=");
        Stream<String> chosen = MATCHER.matcher(matchers == null ? "" : matchers)
                .results()
                .filter(matcher -> !GIVEN.contains(matcher.group(1)))
                .flatMap(matcher -> Arrays.stream(matcher.group(3).split("\\|"))
                        .map(value -> matcher.group(1) + "=\"" + value + "\""));
        return Stream.concat(grouped, chosen).distinct();
    }
}
