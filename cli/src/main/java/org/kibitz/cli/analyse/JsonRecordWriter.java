package org.kibitz.cli.analyse;

import java.io.IOException;
import java.io.Writer;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;

/** One ply record a line. */
record JsonRecordWriter(Writer out) implements RecordWriter {
    @Override
    public void write(AnalysedGame game) throws IOException {
        for (PlyRecord record : game.records()) {
            out.write(Json.mapper().writeValueAsString(record));
            out.write('\n');
        }
    }
}
