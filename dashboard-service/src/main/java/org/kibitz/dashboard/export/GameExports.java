package org.kibitz.dashboard.export;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.chess.pgn.Variants;
import org.kibitz.dashboard.Game;
import org.kibitz.events.OtherTags;
import org.kibitz.events.Player;
import org.kibitz.events.PlyRecord;
import org.kibitz.export.CsvExport;
import org.kibitz.export.PgnExport;

/** Gives an archived game to {@link PgnExport} and {@link CsvExport}, which {@code kibitz analyse} uses too. */
public final class GameExports {
    private GameExports() {}

    /** A line with a record missing is written up to there, with no result. */
    public static String pgn(Game game, List<PlyRecord> records) {
        Position start = Variants.start(game.variant(), game.startFen());
        Position position = start;
        List<PgnExport.Ply> plies = new ArrayList<>();
        for (PlyRecord record : records) {
            if (record.ply() != plies.size() + 1) {
                break;
            }
            Move move = Uci.parse(position, record.uci());
            plies.add(new PgnExport.Ply(move, record, record.clockMs(), record.spentMs()));
            position = position.play(move);
        }
        String result = plies.size() == game.plies() ? game.result() : null;
        StringBuilder text = new StringBuilder();
        try {
            PgnExport.write(text, tags(game), start, plies, result);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Each row starts with the players, the event, the round and the result. */
    public static String csv(Game game, List<PlyRecord> line) {
        List<PlyRecord> records = List.copyOf(line);
        boolean finished = game.result() != null
                && !records.isEmpty()
                && records.get(records.size() - 1).ply() == game.plies();
        List<String> lead = Stream.of(name(game.white()), name(game.black()), game.event(), game.round(), game.result())
                .map(CsvExport::text)
                .toList();
        StringBuilder text =
                new StringBuilder(row(List.of("white", "black", "event", "round", "result"), CsvExport.COLUMNS));
        CsvExport.rows(records, finished).forEach(cells -> text.append(row(lead, cells)));
        return text.toString();
    }

    private static String row(List<String> lead, List<String> cells) {
        return CSVFormat.RFC4180.format(
                        Stream.concat(lead.stream(), cells.stream()).toArray()) + "\r\n";
    }

    private static @Nullable String name(@Nullable Player player) {
        return player == null ? null : player.name();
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
        if (game.otherTags() != null) {
            game.otherTags().forEach((name, value) -> {
                if (OtherTags.isName(name) && Character.isLetter(name.charAt(0))) {
                    tags.putIfAbsent(name, value);
                }
            });
        }
        put(tags, "Annotator", "Kibitz");
        return tags;
    }

    private static void player(Map<String, String> tags, String side, @Nullable Player player) {
        if (player != null) {
            put(tags, side, player.name());
            put(tags, side + "Elo", player.rating());
            put(tags, side + "Title", player.title());
            put(tags, side + "Team", player.team());
            put(tags, side + "Federation", player.federation());
            String id = requireNonNullElse(player.id(), "");
            put(tags, side + "FideId", id.startsWith("fide:") ? id.substring("fide:".length()) : null);
        }
    }

    private static void put(Map<String, String> tags, String name, @Nullable Object value) {
        if (value != null) {
            tags.put(name, value.toString());
        }
    }
}
