package org.kibitz.training.rating;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Ratings;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Stats;

/** The tables of {@code kibitz score rating}: the same players, rated from four kinds of evidence. */
record RatingReport(List<Track> full, List<Track> withoutEngine, List<Track> withoutClocks, List<Track> movesOnly) {
    private static final int EARLY = 20;
    private static final int[] BANDS = {0, 1200, 1500, 1800, 2100, 10_000};

    Table headline() {
        Table table = new Table("", "Guess the mean", "Model", "No engine", "No clocks", "Moves only");
        String guess = Stats.cell(guessError(movesOnly), 0, "");
        row(table, "Mean absolute error after ply 20", guess, tracks -> mean(tracks, track -> track.error(EARLY)));
        row(table, "Mean absolute error at the end", guess, tracks -> mean(tracks, track -> track.error(Track.END)));
        row(table, "In the 80% interval after ply 20", "-", tracks -> coverage(tracks, EARLY));
        row(table, "In the 80% interval at the end", "-", tracks -> coverage(tracks, Track.END));
        row(table, "Half the interval after ply 20", "-", tracks -> mean(tracks, track -> track.reach(EARLY)));
        row(table, "Half the interval at the end", "-", tracks -> mean(tracks, track -> track.reach(Track.END)));
        row(table, "Median step after ply 20", "-", tracks -> step(tracks, 0.5));
        row(table, "99th percentile of steps", "-", tracks -> step(tracks, 0.99));
        return table;
    }

    /** With the engine if there was one. */
    Table groups() {
        Table table = new Table(
                "", "Players", "Guess the mean", "Error after ply 20", "Error at the end", "Bias", "In the interval");
        for (int i = 1; i < BANDS.length; i++) {
            int low = BANDS[i - 1];
            int high = BANDS[i];
            String name = i == BANDS.length - 1 ? low + " and over" : low + " to " + (high - 1);
            group(table, low == 0 ? "under " + high : name, track -> low <= track.listed() && track.listed() < high);
        }
        for (Tempo tempo : Tempo.values()) {
            group(table, tempo.name().toLowerCase(Locale.ROOT), track -> track.tempo() == tempo);
        }
        return table;
    }

    /** The other figures of a record, at the end of the game, each on the players that have it. */
    Table parts() {
        Table table = new Table("", "Players", "Guess the mean", "Error", "The game's estimate");
        part(
                table,
                "From the player's own moves",
                last -> last.own() == null ? null : Integer.valueOf(last.own().elo()));
        part(table, "Opening", last -> requireNonNull(last.phases()).opening());
        part(table, "Middlegame", last -> requireNonNull(last.phases()).middlegame());
        part(table, "Endgame", last -> requireNonNull(last.phases()).endgame());
        return table;
    }

    List<Track> best() {
        return full.isEmpty() ? withoutEngine : full;
    }

    private void part(Table table, String name, Function<Ratings.Estimate, @Nullable Integer> part) {
        List<Track> tracks = best().stream()
                .filter(track -> part.apply(track.after(Track.END)) != null)
                .toList();
        table.row(
                name,
                Table.number(tracks.size(), 0),
                Stats.cell(guessError(tracks), 0, ""),
                mean(tracks, track -> Math.abs(requireNonNull(part.apply(track.after(Track.END))) - track.listed())),
                mean(tracks, track -> track.error(Track.END)));
    }

    private void row(Table table, String name, String guess, Function<List<Track>, String> measure) {
        table.row(Stream.concat(
                        Stream.of(name, guess),
                        Stream.of(full, withoutEngine, withoutClocks, movesOnly).map(measure))
                .toArray(String[]::new));
    }

    private void group(Table table, String name, Predicate<Track> member) {
        List<Track> tracks = best().stream().filter(member).toList();
        table.row(
                name,
                Table.number(tracks.size(), 0),
                Stats.cell(guessError(tracks), 0, ""),
                mean(tracks, track -> track.error(EARLY)),
                mean(tracks, track -> track.error(Track.END)),
                mean(tracks, track -> track.bias(Track.END)),
                coverage(tracks, Track.END));
    }

    /** The baseline is told the test players' own mean, which can only flatter it. */
    private double guessError(List<Track> tracks) {
        double mean = Stats.mean(movesOnly, Track::listed);
        return Stats.mean(tracks, track -> Math.abs(track.listed() - mean));
    }

    static String mean(List<Track> tracks, ToDoubleFunction<Track> value) {
        return Stats.cell(Stats.mean(tracks, value), 0, "");
    }

    static String coverage(List<Track> tracks, int ply) {
        return Stats.cell(Stats.mean(tracks, track -> track.covered(ply) ? 100 : 0), 1, "%");
    }

    private static String step(List<Track> tracks, double share) {
        List<Integer> steps = tracks.stream()
                .flatMap(track -> track.stepsAfter(EARLY).stream())
                .toList();
        return Stats.cell(Stats.quantile(steps, Integer::doubleValue, share), 0, "");
    }
}
