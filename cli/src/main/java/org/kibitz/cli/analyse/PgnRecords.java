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
import org.kibitz.events.Deep;
import org.kibitz.events.Eval;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Ratings;
import org.kibitz.events.Timing;

/** The games again, with each judgement as a NAG and the figures as commands in comments. Deep results replace quick ones. */
record PgnRecords(Writer out) implements RecordWriter {
    private static final int MISTAKE = 2;
    private static final int BLUNDER = 4;
    private static final int DUBIOUS = 6;
    private static final int SHOWN_PLIES = 6;

    @Override
    public void write(AnalysedGame game) throws IOException {
        PgnGame pgn = game.pgn();
        List<PgnWriter.Entry> entries = new ArrayList<>();
        Deep before = null;
        for (PlyRecord record : game.records()) {
            PgnMove move = pgn.moves().get(record.ply() - 1);
            entries.add(new PgnWriter.Entry(move.move(), nag(judgement(record)), comment(move, record, before)));
            before = record.deep();
        }
        PgnWriter.write(out, pgn.tags(), requireNonNull(pgn.start()), entries, requireNonNullElse(pgn.result(), "*"));
    }

    private static Eval.@Nullable Judgement judgement(PlyRecord record) {
        if (record.deep() != null) {
            return record.deep().judgement();
        }
        return record.eval() == null ? null : record.eval().judgement();
    }

    private static int nag(Eval.@Nullable Judgement judgement) {
        if (judgement == null) {
            return 0;
        }
        return switch (judgement) {
            case INACCURACY -> DUBIOUS;
            case MISTAKE -> MISTAKE;
            case BLUNDER -> BLUNDER;
        };
    }

    private static String comment(PgnMove move, PlyRecord record, @Nullable Deep before) {
        StringJoiner commands = new StringJoiner(" ");
        Eval eval = record.eval();
        if (record.deep() != null) {
            score(record.deep().cp(), record.deep().mate(), commands);
        } else if (eval != null) {
            score(eval.cp(), eval.mate(), commands);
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
            commands.add("[%elo " + rating.inShort() + "]");
        }
        Eval.Outcome outcome = eval == null ? null : eval.outcome();
        if (outcome != null) {
            commands.add(String.format(
                    Locale.ROOT, "[%%outcome %.2f,%.2f,%.2f]", outcome.white(), outcome.draw(), outcome.black()));
        }
        if (judgement(record) != null && before != null && !before.lines().isEmpty()) {
            commands.add("Better was "
                    + String.join(
                            " ",
                            before.lines().get(0).san().stream()
                                    .limit(SHOWN_PLIES)
                                    .toList()) + ".");
        }
        return commands.toString();
    }

    private static void score(@Nullable Integer cp, @Nullable Integer mate, StringJoiner commands) {
        if (cp != null) {
            commands.add("[%eval " + BigDecimal.valueOf(cp, 2) + "]");
        } else if (mate != null && mate != 0) {
            commands.add("[%eval #" + mate + "]");
        }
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
