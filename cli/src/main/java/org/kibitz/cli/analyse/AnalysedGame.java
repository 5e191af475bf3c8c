package org.kibitz.cli.analyse;

import java.util.List;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.PlyRecord;

/** A game as it was read, and its whole ply records. */
record AnalysedGame(PgnGame pgn, List<PlyRecord> records) {}
