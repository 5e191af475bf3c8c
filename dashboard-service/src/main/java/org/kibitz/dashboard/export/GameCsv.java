package org.kibitz.dashboard.export;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.events.Json;
import org.kibitz.events.Player;
import org.kibitz.events.PlyRecord;

/** A game as CSV: a row a ply, and a column for each of the record's fields, named by its path. */
public final class GameCsv {
    private static final List<String> OF_THE_GAME = List.of("white", "black", "event", "round", "result");
    private static final List<String> PATHS = paths("", PlyRecord.class);
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@].*|[\\t\\r].*", Pattern.DOTALL);

    private GameCsv() {}

    public static String of(Game game, List<PlyRecord> records) throws IOException {
        StringBuilder text = new StringBuilder();
        List<String> shared = Stream.of(
                        name(game.white()), name(game.black()), game.event(), game.round(), game.result())
                .map(GameCsv::inert)
                .toList();
        try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.RFC4180)) {
            printer.printRecord(Stream.concat(OF_THE_GAME.stream(), PATHS.stream()));
            for (PlyRecord record : records) {
                JsonNode json = Json.mapper().valueToTree(record);
                Stream<String> own = PATHS.stream().map(path -> cell(json.at("/" + path.replace('.', '/'))));
                printer.printRecord(Stream.concat(shared.stream(), own));
            }
        }
        return text.toString();
    }

    private static String cell(JsonNode value) {
        if (value.isContainerNode()) {
            return value.toString();
        }
        return value.isTextual() ? inert(value.asText()) : value.asText("");
    }

    /** A spreadsheet runs a cell that starts like a formula, even a quoted one. */
    private static String inert(@Nullable String text) {
        if (text == null) {
            return "";
        }
        return FORMULA.matcher(text).matches() ? "'" + text : text;
    }

    private static @Nullable String name(@Nullable Player player) {
        return player == null ? null : player.name();
    }

    private static List<String> paths(String path, Class<?> type) {
        if (!type.isRecord()) {
            return List.of(path);
        }
        return Arrays.stream(type.getRecordComponents())
                .flatMap(field -> paths((path.isEmpty() ? "" : path + ".") + field.getName(), field.getType()).stream())
                .toList();
    }
}
