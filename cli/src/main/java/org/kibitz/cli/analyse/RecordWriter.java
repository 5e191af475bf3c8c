package org.kibitz.cli.analyse;

import java.io.IOException;

/** Writes analysed games in one format. */
interface RecordWriter {
    void write(AnalysedGame game) throws IOException;
}
