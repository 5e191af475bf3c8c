package org.kibitz.training.rating;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.kibitz.events.GameTags;
import org.kibitz.events.Platform;
import org.kibitz.events.Side;
import org.kibitz.rating.RatingFold;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.boost.Line;

/** The FIDE estimate's error and coverage by level, on players that the training never saw. */
final class FideReport {
    private static final int[] BANDS = {0, 1900, 2100, 2300, 2500, 2700, 10_000};

    private FideReport() {}

    /** Every band gets at most the same number of sides of games, so that no level drowns the rest. */
    static Table table(Boards boards, int perBand, RatingFold fold, Labeller labeller) {
        Table table = new Table(
                "",
                "Sides",
                "Guess the mean",
                "Error",
                "Bias",
                "In the interval",
                "Mean estimate",
                "On the Lichess scale");
        Map<String, List<Track>> bands = new LinkedHashMap<>();
        for (int i = 1; i < BANDS.length; i++) {
            List<Track> tracks = new ArrayList<>();
            for (Game game : boards.test()) {
                for (Side side : Side.values()) {
                    int rating = game.rating(side);
                    if (tracks.size() < perBand
                            && Boards.heldOut(game, side)
                            && BANDS[i - 1] <= rating
                            && rating < BANDS[i]) {
                        tracks.add(Track.of(game, labeller.label(overTheBoard(game)), fold)
                                .get(side.ordinal()));
                    }
                }
            }
            String name = i == BANDS.length - 1 ? BANDS[i - 1] + " and over" : BANDS[i - 1] + " to " + (BANDS[i] - 1);
            bands.put(i == 1 ? "under " + BANDS[i] : name, tracks);
        }
        List<Track> all = bands.values().stream().flatMap(List::stream).toList();
        // The sample's own mean, since the training games' is a master's and would be too easy to beat.
        double mean = all.stream().mapToDouble(Track::listed).average().orElse(0);
        bands.forEach((name, tracks) -> row(table, name, tracks, mean));
        row(table, "all levels", all, mean);
        return table;
    }

    /** Some of the files do not say where they were played. */
    private static Line overTheBoard(Game game) {
        GameTags board = new GameTags(null, null, null, null, null, null, null, null, null, null, Platform.BOARD, null);
        return new Line(
                board, Track.first(TrainRating.JUDGED_BOARD_PLIES, game.line()).moves());
    }

    private static void row(Table table, String name, List<Track> lichess, double mean) {
        List<Track> fide = lichess.stream()
                .map(track -> track.seen(each -> requireNonNull(each.fide())))
                .toList();
        table.row(
                name,
                Table.number(fide.size(), 0),
                RatingReport.mean(fide, track -> Math.abs(track.listed() - mean)),
                RatingReport.mean(fide, track -> track.error(Track.END)),
                RatingReport.mean(fide, track -> track.bias(Track.END)),
                RatingReport.coverage(fide, Track.END),
                RatingReport.mean(fide, track -> track.after(Track.END).elo()),
                RatingReport.mean(lichess, track -> track.after(Track.END).elo()));
    }
}
