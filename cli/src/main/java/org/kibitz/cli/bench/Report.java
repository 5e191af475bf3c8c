package org.kibitz.cli.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kibitz.training.Table;

/** The benchmark's tables. */
final class Report {
    private final Table speeds = new Table("Speed", "Moves/s", "Ratio", "Against");
    private final Table latencies = new Table("Live moves", "Moves/s", "Answered", "p50 ms", "p99 ms", "By classifier");
    private final Table memory = new Table("Memory", "Moves played", "Resident MB", "Heap in use MB");
    private final Map<String, Costs> costs = new LinkedHashMap<>();
    private final Set<Table> filled = new LinkedHashSet<>();
    private final List<String> notes = new ArrayList<>();

    void baseline(String name, double rate) {
        filled.add(speeds.row(name, Table.number(rate, 0), "", ""));
    }

    void speed(String name, double rate, String against, double otherRate) {
        filled.add(speeds.row(name, Table.number(rate, 0), Table.number(rate / otherRate, 2), against));
    }

    void latency(String name, Latency latency) {
        filled.add(latencies.row(
                name,
                Table.number(latency.rate(), 0),
                latency.answered() + " of " + latency.sent(),
                Table.number(latency.p50Ms(), 0),
                Table.number(latency.p99Ms(), 0),
                Table.number(100 * latency.classifierShare(), 1) + "%"));
    }

    void memory(String name, long moves, long residentBytes, double heapBytes) {
        filled.add(memory.row(
                name,
                Table.number((double) moves, 0),
                Table.number(residentBytes / 1e6, 0),
                Table.number(heapBytes / 1e6, 0)));
    }

    void costs(String name, Costs perMove) {
        costs.put(name, perMove);
    }

    void note(String line) {
        if (!notes.contains(line)) {
            notes.add(line);
        }
    }

    @Override
    public String toString() {
        List<Object> parts = new ArrayList<>(List.of(String.join("\n", notes) + "\n"));
        parts.addAll(filled);
        if (!costs.isEmpty()) {
            parts.add(perMove("CPU, µs a move", Costs::seconds, 1e6));
            parts.add(perMove("Bytes a move, on disk", Costs::bytes, 1));
        }
        return parts.stream().map(Object::toString).collect(Collectors.joining("\n"));
    }

    private Table perMove(String title, Function<Costs, Map<String, Double>> kind, double scale) {
        Table table = new Table(
                Stream.concat(Stream.of(title), costs.keySet().stream()).toArray(String[]::new));
        List<Map<String, Double>> columns = costs.values().stream().map(kind).toList();
        columns.stream()
                .flatMap(column -> column.entrySet().stream())
                .filter(cell -> cell.getValue() * scale >= 1)
                .map(Map.Entry::getKey)
                .distinct()
                .sorted()
                .forEach(name ->
                        row(table, name, columns.stream().map(column -> column.getOrDefault(name, 0.0) * scale)));
        row(
                table,
                "all",
                columns.stream()
                        .map(column -> column.values().stream()
                                .mapToDouble(value -> value * scale)
                                .sum()));
        return table;
    }

    private static void row(Table table, String name, Stream<Double> values) {
        table.row(Stream.concat(Stream.of(name), values.map(value -> Table.number(value, 0)))
                .toArray(String[]::new));
    }
}
