package org.kibitz.training.rating;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.events.GameTags;
import org.kibitz.events.Platform;
import org.kibitz.rating.RatingFold;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.PgnGames;
import org.kibitz.training.corpus.Source;

/** The FIDE estimate's error and coverage at the end of a game, by the game's mean rating. */
final class FideReport {
    /** Some of the games do not say where they were played. */
    private static final GameTags BOARD =
            new GameTags(null, null, null, null, null, null, null, null, null, null, Platform.BOARD, null);

    private record Rated(int band, Track probed, Track unprobed) {}

    private final List<Rated> all;

    private FideReport(List<Rated> all) {
        this.all = all;
    }

    /** @param sample games of the file, which is read again for the service's own records of them */
    static FideReport of(Path file, List<CorpusGame> sample, RatingFold fold, Labeller labeller) throws IOException {
        Map<Long, CorpusGame> wanted =
                new HashMap<>(sample.stream().collect(Collectors.toMap(CorpusGame::key, game -> game, (a, b) -> a)));
        List<Rated> all = new ArrayList<>();
        try (PgnReader reader = PgnReader.open(file)) {
            for (PgnGame pgn = reader.next(); pgn != null && !wanted.isEmpty(); pgn = reader.next()) {
                CorpusGame game = PgnGames.convert(Source.OTB_TEST, pgn);
                if (game != null && wanted.remove(game.key()) != null) {
                    Game read = new Game(pgn, "");
                    Line line = new Line(BOARD, read.line().moves());
                    List<Track> probed = Track.of(read, labeller.label(line), fold);
                    List<Track> unprobed = Track.of(read, line, fold);
                    for (int side = 0; side < 2; side++) {
                        int rating = game.player(side).rating();
                        all.add(new Rated(
                                game.band(), fide(probed.get(side), rating), fide(unprobed.get(side), rating)));
                    }
                }
            }
        }
        return new FideReport(all);
    }

    /** Of the error of guessing the mean. */
    String cut(boolean withEngine) {
        double mean = Stats.mean(all, rated -> rated.probed().listed());
        double error = Stats.mean(all, rated -> (withEngine ? rated.probed() : rated.unprobed()).error(Track.END));
        return Stats.cell(
                100
                        * (1
                                - error
                                        / Stats.mean(
                                                all,
                                                rated -> Math.abs(rated.probed().listed() - mean))),
                1,
                "%");
    }

    String coverage() {
        return RatingReport.coverage(all.stream().map(Rated::probed).toList(), Track.END);
    }

    Table table() {
        Table table = new Table("", "Players", "Guess the mean", "Error", "No engine", "Bias", "In the interval");
        // The baseline is told the sample's own mean, which can only flatter it.
        double mean = Stats.mean(all, rated -> rated.probed().listed());
        for (int i = 0; i < CorpusGame.BANDS; i++) {
            int band = i;
            int low = 1600 + 200 * band;
            String name = band == CorpusGame.BANDS - 1 ? low + " and over" : low + " to " + (low + 199);
            row(
                    table,
                    band == 0 ? "under 1800" : name,
                    all.stream().filter(rated -> rated.band() == band).toList(),
                    mean);
        }
        row(table, "all levels", all, mean);
        return table;
    }

    /** Against the rating on today's scale. */
    private static Track fide(Track track, int rating) {
        return new Track(track.tempo(), rating, track.estimates()).seen(estimate -> requireNonNull(estimate.fide()));
    }

    private static void row(Table table, String name, List<Rated> sides, double mean) {
        List<Track> probed = sides.stream().map(Rated::probed).toList();
        double guess = Stats.mean(probed, track -> Math.abs(track.listed() - mean));
        double error = Stats.mean(probed, track -> track.error(Track.END));
        double unprobed = Stats.mean(sides, rated -> rated.unprobed().error(Track.END));
        table.row(
                name,
                Table.number(sides.size(), 0),
                Stats.cell(guess, 0, ""),
                Stats.cell(error, 0, ""),
                Stats.cell(unprobed, 0, ""),
                RatingReport.mean(probed, track -> track.bias(Track.END)),
                RatingReport.coverage(probed, Track.END));
    }
}
