package org.kibitz.dashboard.export;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.events.Player;
import org.kibitz.events.PlyRecord;
import org.kibitz.export.CsvExport;

/** A game as CSV: the rows of {@link CsvExport}, each led by the players, the event and the result. */
public final class GameCsv {
    private static final List<String> OF_THE_GAME = List.of("white", "black", "event", "round", "result");

    private GameCsv() {}

    public static String of(Game game, List<PlyRecord> records) throws IOException {
        StringBuilder text = new StringBuilder();
        List<String> shared = Stream.of(
                        name(game.white()), name(game.black()), game.event(), game.round(), game.result())
                .map(CsvExport::text)
                .toList();
        boolean finished = game.result() != null
                && !records.isEmpty()
                && records.get(records.size() - 1).ply() == game.plies();
        try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.RFC4180)) {
            printer.printRecord(Stream.concat(OF_THE_GAME.stream(), CsvExport.COLUMNS.stream()));
            for (List<String> row : CsvExport.rows(records, finished)) {
                printer.printRecord(Stream.concat(shared.stream(), row.stream()));
            }
        }
        return text.toString();
    }

    private static @Nullable String name(@Nullable Player player) {
        return player == null ? null : player.name();
    }
}
