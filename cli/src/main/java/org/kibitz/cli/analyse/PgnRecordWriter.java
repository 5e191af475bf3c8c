package org.kibitz.cli.analyse;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.events.PlyRecord;
import org.kibitz.export.PgnExport;

/** The games again through {@link PgnExport}, with the source's own tags and times. */
record PgnRecordWriter(Writer out) implements RecordWriter {
    @Override
    public void write(AnalysedGame game) throws IOException {
        PgnGame pgn = game.pgn();
        List<PgnExport.Ply> plies = new ArrayList<>();
        for (PlyRecord record : game.records()) {
            PgnMove move = pgn.moves().get(record.ply() - 1);
            plies.add(new PgnExport.Ply(move.move(), record, move.clockMs(), move.elapsedMs()));
        }
        PgnExport.write(out, pgn.tags(), requireNonNull(pgn.start()), plies, pgn.result());
    }
}
