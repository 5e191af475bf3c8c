package org.kibitz.cli.bench;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** CPU seconds by part, and bytes by topic. */
record Costs(Map<String, Double> seconds, Map<String, Double> bytes) {
    static Costs soFar(ServerProcess server, TopicProbe topics) throws IOException, InterruptedException {
        Map<String, Double> seconds = server.metric("kibitz_cpu_seconds_total", "part");
        seconds.put("engines", server.engineSeconds());
        return new Costs(seconds, topics.bytes());
    }

    /** What each move has cost since then. */
    Costs perMove(Costs before, int moves) {
        return new Costs(growth(before.seconds, seconds, moves), growth(before.bytes, bytes, moves));
    }

    private static Map<String, Double> growth(Map<String, Double> before, Map<String, Double> after, int moves) {
        Map<String, Double> growth = new TreeMap<>();
        after.forEach((name, value) -> growth.put(name, Math.max(0, value - before.getOrDefault(name, 0.0)) / moves));
        return growth;
    }
}
