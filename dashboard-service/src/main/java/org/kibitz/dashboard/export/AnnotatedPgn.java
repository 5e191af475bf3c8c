package org.kibitz.dashboard.export;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.chess.pgn.PgnWriter;
import org.kibitz.chess.pgn.Variants;
import org.kibitz.dashboard.Game;
import org.kibitz.events.Eval;
import org.kibitz.events.Player;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Ratings;
import org.kibitz.events.Timing;

/** A game as PGN, with each judgement as a NAG and the figures as commands in comments. */
public final class AnnotatedPgn {
    private static final int MISTAKE = 2;
    private static final int BLUNDER = 4;
    private static final int DUBIOUS = 6;

    private AnnotatedPgn() {}

    /** A line with a record missing is written up to there, with no result. */
    public static String of(Game game, List<PlyRecord> records) throws IOException {
        Position start = Variants.start(game.variant(), game.startFen());
        Position position = start;
        List<PgnWriter.Entry> entries = new ArrayList<>();
        for (PlyRecord record : records) {
            if (record.ply() != entries.size() + 1) {
                break;
            }
            Move move = Uci.parse(position, record.uci());
            entries.add(new PgnWriter.Entry(move, nag(record), comment(record)));
            position = position.play(move);
        }
        String result = entries.size() == game.plies() ? requireNonNullElse(game.result(), "*") : "*";
        StringBuilder text = new StringBuilder();
        PgnWriter.write(text, tags(game), start, entries, result);
        return text.toString();
    }

    private static Map<String, String> tags(Game game) {
        Map<String, String> tags = new LinkedHashMap<>();
        put(tags, "Event", game.event());
        put(tags, "Site", game.site());
        put(tags, "Date", game.date());
        put(tags, "Round", game.round());
        put(tags, "Board", game.board());
        player(tags, "White", game.white());
        player(tags, "Black", game.black());
        put(tags, "TimeControl", game.timeControl());
        put(tags, "Termination", game.termination());
        put(tags, "Annotator", "Kibitz");
        return tags;
    }

    private static void player(Map<String, String> tags, String side, @Nullable Player player) {
        if (player != null) {
            put(tags, side, player.name());
            put(tags, side + "Elo", player.rating());
            put(tags, side + "Title", player.title());
            String id = requireNonNullElse(player.id(), "");
            put(tags, side + "FideId", id.startsWith("fide:") ? id.substring("fide:".length()) : null);
        }
    }

    private static void put(Map<String, String> tags, String name, @Nullable Object value) {
        if (value != null) {
            tags.put(name, value.toString());
        }
    }

    private static int nag(PlyRecord record) {
        Eval.Judgement judgement = record.eval() == null ? null : record.eval().judgement();
        if (record.deep() != null && record.deep().loss() != null) {
            judgement = record.deep().judgement();
        }
        return judgement == null
                ? 0
                : switch (judgement) {
                    case INACCURACY -> DUBIOUS;
                    case MISTAKE -> MISTAKE;
                    case BLUNDER -> BLUNDER;
                };
    }

    private static String comment(PlyRecord record) {
        StringJoiner commands = new StringJoiner("] [%", "[%", "]").setEmptyValue("");
        if (record.deep() != null) {
            score(commands, record.deep().cp(), record.deep().mate());
        } else if (record.eval() != null) {
            score(commands, record.eval().cp(), record.eval().mate());
        }
        if (record.clockMs() != null) {
            commands.add("clk " + clock(record.clockMs()));
        }
        if (record.spentMs() != null) {
            commands.add("emt " + clock(record.spentMs()));
        }
        Timing.ThinkTime next = record.timing() == null ? null : record.timing().next();
        if (next != null) {
            commands.add("think "
                    + Stream.of(next.p10Ms(), next.p50Ms(), next.p90Ms())
                            .map(AnnotatedPgn::seconds)
                            .collect(Collectors.joining(",")));
        }
        Ratings rating = record.rating();
        if (rating != null) {
            commands.add("elo " + rating.inShort());
        }
        return commands.toString();
    }

    private static void score(StringJoiner commands, @Nullable Integer cp, @Nullable Integer mate) {
        if (cp != null) {
            commands.add("eval " + BigDecimal.valueOf(cp, 2));
        } else if (mate != null && mate != 0) {
            commands.add("eval #" + mate);
        }
    }

    private static String clock(long ms) {
        String seconds = (ms % 60_000 < 10_000 ? "0" : "") + seconds(ms % 60_000);
        return String.format(Locale.ROOT, "%d:%02d:%s", ms / 3_600_000, ms / 60_000 % 60, seconds);
    }

    private static String seconds(long ms) {
        return BigDecimal.valueOf(ms, 3).stripTrailingZeros().toPlainString();
    }
}
