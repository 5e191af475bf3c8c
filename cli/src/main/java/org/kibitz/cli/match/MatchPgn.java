package org.kibitz.cli.match;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.kibitz.chess.Position;
import org.kibitz.chess.pgn.PgnWriter;
import org.kibitz.events.GameTags;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.training.timing.match.Board;

/** Writes a match's game with its clocks. */
final class MatchPgn {
    private MatchPgn() {}

    /** @param began tells this match's games from those of another between the same strategies */
    static void write(Appendable out, Board board, Instant began) throws IOException {
        GameTags given = board.tags();
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", given.event() + " " + began.truncatedTo(ChronoUnit.SECONDS));
        tags.put("Date", began.toString().substring(0, 10).replace('-', '.'));
        tags.put("Round", String.valueOf(given.round()));
        tags.put("White", name(board, Side.WHITE));
        tags.put("Black", name(board, Side.BLACK));
        tags.put("TimeControl", board.control().toString());
        tags.put("Termination", requireNonNullElse(board.termination(), "unterminated"));
        List<PgnWriter.Entry> entries = new ArrayList<>();
        for (PlyRecord move : board.records()) {
            String comment = "[%clk " + time(requireNonNull(move.clockMs())) + "] [%emt "
                    + time(requireNonNullElse(move.spentMs(), 0L)) + "]";
            entries.add(new PgnWriter.Entry(board.moves().get(move.ply() - 1), 0, comment));
        }
        PgnWriter.write(out, tags, Position.initial(), entries, board.result());
    }

    static String name(Board board, Side side) {
        return String.valueOf(requireNonNull(board.tags().player(side)).name());
    }

    private static String time(long ms) {
        return String.format(
                Locale.ROOT, "%d:%02d:%02d.%03d", ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60, ms % 1000);
    }
}
