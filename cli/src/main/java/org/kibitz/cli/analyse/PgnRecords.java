package org.kibitz.cli.analyse;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.chess.pgn.PgnWriter;
import org.kibitz.events.Eval;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Ratings;
import org.kibitz.events.Timing;

/** The games again, with each judgement as a NAG and the figures as commands in comments. */
record PgnRecords(Writer out) implements RecordWriter {
    private static final int MISTAKE = 2;
    private static final int BLUNDER = 4;
    private static final int DUBIOUS = 6;

    @Override
    public void write(AnalysedGame game) throws IOException {
        PgnGame pgn = game.pgn();
        List<PgnWriter.Entry> entries = new ArrayList<>();
        for (PlyRecord record : game.records()) {
            PgnMove move = pgn.moves().get(record.ply() - 1);
            entries.add(new PgnWriter.Entry(move.move(), nag(record.eval()), comment(move, record)));
        }
        PgnWriter.write(out, pgn.tags(), requireNonNull(pgn.start()), entries, requireNonNullElse(pgn.result(), "*"));
    }

    private static int nag(@Nullable Eval eval) {
        if (eval == null || eval.judgement() == null) {
            return 0;
        }
        return switch (eval.judgement()) {
            case INACCURACY -> DUBIOUS;
            case MISTAKE -> MISTAKE;
            case BLUNDER -> BLUNDER;
        };
    }

    private static String comment(PgnMove move, PlyRecord record) {
        StringJoiner commands = new StringJoiner(" ");
        Eval eval = record.eval();
        if (eval != null && eval.cp() != null) {
            commands.add("[%eval " + BigDecimal.valueOf(eval.cp(), 2) + "]");
        } else if (eval != null && eval.mate() != null && eval.mate() != 0) {
            commands.add("[%eval #" + eval.mate() + "]");
        }
        if (move.clockMs() != null) {
            commands.add("[%clk " + time(move.clockMs()) + "]");
        }
        if (move.elapsedMs() != null) {
            commands.add("[%emt " + time(move.elapsedMs()) + "]");
        }
        Timing.ThinkTime next = record.timing() == null ? null : record.timing().next();
        if (next != null) {
            commands.add("[%think " + seconds(next.p10Ms()) + "," + seconds(next.p50Ms()) + "," + seconds(next.p90Ms())
                    + "]");
        }
        Ratings rating = record.rating();
        if (rating != null) {
            commands.add("[%elo " + rating.white().elo() + "," + rating.black().elo() + "]");
        }
        return commands.toString();
    }

    private static String time(long ms) {
        Duration time = Duration.ofMillis(ms);
        String fraction =
                time.toMillisPart() == 0 ? "" : seconds(time.toMillisPart()).substring(1);
        return String.format(
                Locale.ROOT, "%d:%02d:%02d%s", time.toHours(), time.toMinutesPart(), time.toSecondsPart(), fraction);
    }

    private static String seconds(long ms) {
        return BigDecimal.valueOf(ms, 3).stripTrailingZeros().toPlainString();
    }
}
