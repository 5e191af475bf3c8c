package org.kibitz.dashboard.archive;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.DateRange;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.SearchWords;

/** Finds the games and players that may be wanted: all that a delayed viewer could see, and some more. Thread-safe. */
public final class ArchiveSearch {
    private static final String IN_TERMS = " and g.id in (select game_id from game_terms where field = ? and value ";

    private final Database.Reads database;

    /**
     * @param begunBy leaves out the games that began later
     * @param openAfter unless null, leaves out the games that were over by then
     */
    public record Criteria(
            List<SearchTerm> terms,
            SearchWords words,
            DateRange dates,
            Instant begunBy,
            @Nullable Instant openAfter) {}

    /** A game's place in the list, and the tags that it can be sorted by. */
    public record Listing(
            Cursor place,
            @Nullable String event,
            @Nullable String round,
            @Nullable String board,
            @Nullable String date) {
        public static Listing of(Cursor place, Game game) {
            return new Listing(place, game.event(), game.round(), game.board(), game.date());
        }
    }

    public ArchiveSearch(Database.Reads database) {
        this.database = database;
    }

    /** In order of first appearance, or its reverse. */
    public List<Listing> games(Criteria criteria, boolean newestFirst, @Nullable Cursor after, int limit) {
        List<SearchTerm> terms = criteria.terms().stream()
                .sorted(Comparator.comparing(SearchTerm::field))
                .toList();
        String place = terms.isEmpty() ? "g.first_seen, g.id" : "t.first_seen, t.game_id";
        StringBuilder query = new StringBuilder("select " + place + ", g.event, g.round, g.board, g.date from ");
        List<Object> values = new ArrayList<>();
        query.append(
                terms.isEmpty()
                        ? "games g where true"
                        : "game_terms t cross join games g where g.first_seen = t.first_seen and g.id = t.game_id");
        for (int i = 0; i < terms.size(); i++) {
            query.append(
                    i == 0
                            ? " and t.field = ? and t.value = ?"
                            : " and exists (select 1 from game_terms o where o.field = ? and o.value = ?"
                                    + " and o.first_seen = t.first_seen and o.game_id = t.game_id)");
            values.addAll(List.of(terms.get(i).field(), terms.get(i).value()));
        }
        for (String word : criteria.words().words()) {
            query.append(IN_TERMS + "like ?)");
            values.addAll(List.of(SearchTerm.Field.WORDS, pattern(word)));
        }
        DateRange dates = criteria.dates();
        if (!dates.isOpen()) {
            query.append(IN_TERMS + "between ? and ?)");
            values.addAll(
                    List.of(SearchTerm.Field.DATE, SearchTerm.digits(dates.from()), SearchTerm.digits(dates.to())));
        }
        if (after != null) {
            query.append(" and (" + place + ") " + (newestFirst ? "<" : ">") + " (?, ?)");
            values.addAll(List.of(after.firstSeen(), after.gameId()));
        }
        if (criteria.openAfter() != null) {
            query.append(" and (g.finished_at is null or g.finished_at > ?)");
            values.add(criteria.openAfter());
        }
        values.addAll(List.of(criteria.begunBy(), limit));
        String order = newestFirst ? "1 desc, 2 desc" : "1, 2";
        return database.read(sql -> sql.list(
                query + " and g.begun_at <= ? order by " + order + " limit ?",
                row -> new Listing(
                        new Cursor(Sql.time(row, 1), row.getString(2)),
                        row.getString(3),
                        row.getString(4),
                        row.getString(5),
                        row.getString(6)),
                values.toArray()));
    }

    /** The terms of the ids of players whose names have had these words, those with the most games first. */
    public List<SearchTerm> players(SearchWords words, int limit) {
        List<Object> values = new ArrayList<>(List.of(SearchTerm.Field.NAME));
        words.words().forEach(word -> values.add(pattern(word) + "|%"));
        values.add(limit);
        String query = "select value from game_terms where field = ?"
                + " and value like ?".repeat(words.words().size())
                + " group by value order by count(*) desc, value limit ?";
        return database.read(sql -> sql.texts(query, values.toArray())).stream()
                .map(value -> new SearchTerm(SearchTerm.Field.PLAYER, value.substring(value.indexOf('|') + 1)))
                .distinct()
                .toList();
    }

    /** The ids of the newest games that have the term. */
    public List<String> newest(SearchTerm term, int limit) {
        return database.read(sql -> sql.texts(
                "select game_id from game_terms where field = ? and value = ? order by first_seen desc limit ?",
                term.field(),
                term.value(),
                limit));
    }

    /** A word has no character that LIKE treats specially. */
    private static String pattern(String word) {
        return "% " + SearchTerm.of(SearchTerm.Field.WORDS, word).value() + "%";
    }
}
