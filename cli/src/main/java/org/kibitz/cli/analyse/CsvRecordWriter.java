package org.kibitz.cli.analyse;

import java.io.IOException;
import java.io.Writer;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.kibitz.export.CsvExport;

/** The rows of {@link CsvExport} for every game, under one header. */
final class CsvRecordWriter implements RecordWriter {
    private final CSVPrinter printer;

    CsvRecordWriter(Writer out) throws IOException {
        printer = new CSVPrinter(
                out, CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get());
        printer.printRecord(CsvExport.COLUMNS);
    }

    @Override
    public void write(AnalysedGame game) throws IOException {
        printer.printRecords(CsvExport.rows(game.records(), game.pgn().result() != null));
    }
}
