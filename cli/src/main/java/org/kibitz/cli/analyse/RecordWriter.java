package org.kibitz.cli.analyse;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.cli.Console;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;
import org.kibitz.export.CsvExport;
import org.kibitz.export.PgnExport;

/** Writes analysed games to standard output in one format. */
final class RecordWriter {
    enum Format {
        JSONL,
        CSV,
        PGN
    }

    private final Format format;
    private final Writer out = Console.results();
    private final CSVPrinter csv;

    RecordWriter(Format format) throws IOException {
        this.format = format;
        csv = new CSVPrinter(
                out, CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get());
        if (format == Format.CSV) {
            csv.printRecord(CsvExport.COLUMNS);
        }
    }

    void write(PgnGame game, List<PlyRecord> records) throws IOException {
        Console.eraseProgress();
        switch (format) {
            case JSONL -> writeJson(records);
            case CSV -> csv.printRecords(CsvExport.rows(records, game.result() != null));
            case PGN -> writePgn(game, records);
        }
        out.flush();
    }

    private void writeJson(List<PlyRecord> records) throws IOException {
        for (PlyRecord record : records) {
            out.write(Json.mapper().writeValueAsString(record) + "\n");
        }
    }

    /** With the source's own tags and times. */
    private void writePgn(PgnGame game, List<PlyRecord> records) throws IOException {
        List<PgnExport.Ply> plies = new ArrayList<>();
        for (PlyRecord record : records) {
            PgnMove move = game.moves().get(record.ply() - 1);
            plies.add(new PgnExport.Ply(move.move(), record, move.clockMs(), move.elapsedMs()));
        }
        PgnExport.write(out, game.tags(), requireNonNull(game.start()), plies, game.result());
    }
}
