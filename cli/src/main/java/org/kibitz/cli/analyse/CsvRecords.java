package org.kibitz.cli.analyse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/**
 * One row a ply, one column a field of the ply record, named by its path. An unknown value is an empty cell. A list of
 * words is joined with semicolons, and any other list is JSON.
 */
final class CsvRecords implements RecordWriter {
    private static final List<String> COLUMNS = columns("", PlyRecord.class).toList();
    private static final List<String> POINTERS =
            COLUMNS.stream().map(column -> "/" + column.replace('.', '/')).toList();

    private final CSVPrinter printer;

    CsvRecords(Writer out) throws IOException {
        printer = new CSVPrinter(
                out, CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get());
        printer.printRecord(COLUMNS);
    }

    @Override
    public void write(AnalysedGame game) throws IOException {
        for (PlyRecord record : game.records()) {
            ObjectNode json = Json.mapper().valueToTree(record);
            json.put("resultSignal", record.resultSignal());
            printer.printRecord(
                    POINTERS.stream().map(json::at).map(CsvRecords::cell).toList());
        }
    }

    private static String cell(JsonNode value) {
        if (value.isArray() && value.valueStream().allMatch(JsonNode::isValueNode)) {
            return value.valueStream().map(JsonNode::asText).collect(Collectors.joining("; "));
        }
        return value.isContainerNode() ? value.toString() : value.asText("");
    }

    private static Stream<String> columns(String prefix, Class<?> type) {
        return Arrays.stream(type.getRecordComponents()).flatMap(field -> columns(prefix, field));
    }

    private static Stream<String> columns(String prefix, RecordComponent field) {
        String name = prefix + field.getName();
        return field.getType().isRecord() ? columns(name + ".", field.getType()) : Stream.of(name);
    }
}
