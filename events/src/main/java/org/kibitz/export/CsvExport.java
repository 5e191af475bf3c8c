package org.kibitz.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.BestKnown;
import org.kibitz.events.Eval;
import org.kibitz.events.FinalPly;
import org.kibitz.events.GameAccuracy.Totals;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/**
 * A game's cells for CSV, a row a ply. The columns are the ply record's fields by path, then its {@link BestKnown}
 * values, the better move, and each side's accuracy so far. An unknown value is an empty cell. A list of words is
 * joined with semicolons, and any other list is JSON.
 */
public final class CsvExport {
    public static final List<String> COLUMNS = Stream.of(
                    paths("", PlyRecord.class),
                    paths("best", BestKnown.class),
                    Stream.of("betterMove", "accuracy.white", "accuracy.black"))
            .flatMap(paths -> paths)
            .toList();

    private static final List<String> POINTERS =
            COLUMNS.stream().map(column -> "/" + column.replace('.', '/')).toList();
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@].*|[\\t\\r].*", Pattern.DOTALL);

    private CsvExport() {}

    /** @param finished whether the game ended with the last of these records */
    public static List<List<String>> rows(List<PlyRecord> records, boolean finished) {
        List<List<String>> rows = new ArrayList<>();
        Totals totals = Totals.NONE;
        PlyRecord previous = null;
        for (PlyRecord record : records) {
            boolean last = finished && rows.size() == records.size() - 1;
            totals = totals.plus(record);
            ObjectNode json = fields(last ? FinalPly.of(record) : record, previous);
            json.set("accuracy", Json.mapper().valueToTree(totals.accuracy()));
            rows.add(POINTERS.stream().map(json::at).map(CsvExport::cell).toList());
            previous = record;
        }
        return rows;
    }

    /** A spreadsheet runs a cell that starts like a formula, even a quoted one, so such text gets a leading quote. */
    public static String text(@Nullable String text) {
        if (text == null) {
            return "";
        }
        return FORMULA.matcher(text).matches() ? "'" + text : text;
    }

    private static ObjectNode fields(PlyRecord record, @Nullable PlyRecord previous) {
        ObjectNode json = Json.mapper().valueToTree(record);
        json.put("resultSignal", record.resultSignal()).put("history", record.history());
        if (record.eval() != null && record.eval().tier() == Eval.Tier.CLASSIFIER) {
            // Stored records can hold a verdict by the classifier, which no search has checked.
            json.withObjectProperty("eval").remove(List.of("judgement", "loss", "accuracy"));
        }
        BestKnown known = BestKnown.of(record);
        if (known != null) {
            json.set("best", Json.mapper().valueToTree(known));
        }
        if (known != null && known.judgement() != null && previous != null && previous.ply() == record.ply() - 1) {
            BetterMoves.of(previous, record).stream().findFirst().ifPresent(san -> json.put("betterMove", san));
        }
        return json;
    }

    private static String cell(JsonNode value) {
        if (value.isArray() && value.valueStream().allMatch(JsonNode::isValueNode)) {
            return text(value.valueStream().map(JsonNode::asText).collect(Collectors.joining("; ")));
        }
        if (value.isContainerNode()) {
            return value.toString();
        }
        return value.isTextual() ? text(value.asText()) : value.asText("");
    }

    private static Stream<String> paths(String path, Class<?> type) {
        if (!type.isRecord()) {
            return Stream.of(path);
        }
        return Arrays.stream(type.getRecordComponents())
                .flatMap(field -> paths((path.isEmpty() ? "" : path + ".") + field.getName(), field.getType()));
    }
}
