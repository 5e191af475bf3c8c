package org.kibitz.training.rating;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Ratings.Range;
import org.kibitz.events.Review;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.rating.RatingFold;
import org.kibitz.rating.player.Norms;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.Stats;

/** How often a review finds an engine. Accounts are made up by drawing from real games. */
record CatchReport(Norms norms, RatingFold fold) {
    static final String ENGINES = "engine/test.pgn.zst";

    private static final int PLIES = 70;
    private static final int ACCOUNTS = 500;
    private static final int TIMED_GAMES = 150;
    private static final List<Integer> COUNTS = List.of(5, 10, 20);

    static boolean longEnough(Game game) {
        return game.pgn().moves().size() >= PLIES;
    }

    /** @param people the players of {@code games} */
    Table table(List<Game> engineGames, List<Game> games, List<Track> people, Labeller labeller) {
        List<Range> engines = engineGames.stream()
                .map(game -> Track.of(
                        game, labeller.label(Track.first(PLIES, game.line().withoutClocks())), fold))
                .flatMap(List::stream)
                .map(CatchReport::own)
                .toList();
        Table table = new Table("", "Review", "After 5 games", "After 10", "After 20");
        for (int listed : List.of(1200, 1500, 1800)) {
            List<Norms.Sample> cheated =
                    engines.stream().map(own -> norms.rating(own, listed)).toList();
            List<Norms.Sample> honest = people.stream()
                    .filter(track -> Math.abs(track.listed() - listed) <= 100)
                    .map(track -> norms.rating(own(track), track.listed()))
                    .toList();
            row(table, "An engine listed at " + listed, Review.Type.ABOVE, cheated, cheated);
            row(table, "The same in every other game", Review.Type.ABOVE, cheated, honest);
        }
        List<Norms.Sample> relayed = relayed(games);
        row(table, "Every move after 2 to 6 s, at random", Review.Type.TIMING, relayed, relayed);
        return table;
    }

    /** People's games, with the think times of someone who copies moves from another screen. */
    private List<Norms.Sample> relayed(List<Game> games) {
        Random random = new Random(1);
        List<Norms.Sample> samples = new ArrayList<>();
        for (Game game : games.stream()
                .filter(each -> each.tempo() != Tempo.BULLET)
                .limit(TIMED_GAMES)
                .toList()) {
            Line line = game.line();
            List<PlyRecord> moves = line.moves().stream()
                    .map(move -> taking(move, 2_000L + random.nextInt(4_001)))
                    .toList();
            for (Track track : Track.of(game, new Line(line.tags(), moves), fold)) {
                Double fit = track.after(Track.END).timeFit();
                if (fit != null) {
                    samples.add(norms.timing(fit));
                }
            }
        }
        return samples;
    }

    private void row(Table table, String name, Review.Type type, List<Norms.Sample> even, List<Norms.Sample> odd) {
        Random random = new Random(1);
        List<String> cells = new ArrayList<>(List.of(name, type.name().toLowerCase(Locale.ROOT)));
        for (int count : COUNTS) {
            double flagged = even.isEmpty() || odd.isEmpty() ? Double.NaN : 0;
            for (int account = 0; account < ACCOUNTS && !Double.isNaN(flagged); account++) {
                List<Norms.Sample> drawn = IntStream.range(0, count)
                        .mapToObj(i -> i % 2 == 0 ? even : odd)
                        .map(pool -> pool.get(random.nextInt(pool.size())))
                        .toList();
                flagged += norms.test(type).flags(drawn) ? 1 : 0;
            }
            cells.add(Stats.cell(100 * flagged / ACCOUNTS, 0, "%"));
        }
        table.row(cells.toArray(String[]::new));
    }

    private static Range own(Track track) {
        return requireNonNull(track.after(Track.END).own());
    }

    private static PlyRecord taking(PlyRecord move, long spentMs) {
        ObjectNode json = Json.mapper().valueToTree(move);
        return (PlyRecord) Json.read(Json.write(json.put("spentMs", spentMs)), GameEvent.class);
    }
}
