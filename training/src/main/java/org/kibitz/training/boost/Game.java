package org.kibitz.training.boost;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.Side;
import org.kibitz.events.Update;
import org.kibitz.feature.FeatureStage;
import org.kibitz.ingest.PgnUpdates;
import org.kibitz.models.trees.inputs.Tempo;

/**
 * A game of a data file.
 *
 * @param digest a hash of the game in hexadecimal, which orders and splits a file the same way on every run
 */
public record Game(PgnGame pgn, String digest) {
    private static final Pattern CONTROL = Pattern.compile("(\\d{1,6})(?:\\+(\\d{1,4}))?");

    /** The game as the feature service would publish it. */
    public Line line() {
        Update update = requireNonNull(new PgnUpdates("training").convert(pgn));
        return Line.of(FeatureStage.events(update));
    }

    /** Whether it was drawn at random from all of a site's games, as is taken for granted with no Origin tag. */
    public boolean random() {
        String origin = pgn.tag("Origin");
        return origin == null || origin.equals("dump");
    }

    /** A number from 0 to 1 that is fixed for the game. Each {@code draw}, from 0 to 9, is independent of the rest. */
    public double lot(int draw) {
        return Integer.parseInt(digest.substring(20 + 4 * draw, 24 + 4 * draw), 16) / 65_536.0;
    }

    public boolean rated() {
        return rating(Side.WHITE) > 0 && rating(Side.BLACK) > 0;
    }

    /** The listed rating; 0 if there is none. */
    public int rating(Side side) {
        String elo = pgn.tag(side == Side.WHITE ? "WhiteElo" : "BlackElo");
        return elo != null && elo.matches("\\d{1,4}") ? Integer.parseInt(elo) : 0;
    }

    public double meanRating() {
        return (rating(Side.WHITE) + rating(Side.BLACK)) / 2.0;
    }

    /** By the TimeControl tag; classical unless that is a plain base and increment. */
    public Tempo tempo() {
        Matcher control = CONTROL.matcher(String.valueOf(pgn.tag("TimeControl")));
        if (!control.matches()) {
            return Tempo.CLASSICAL;
        }
        Long incrementMs = control.group(2) == null ? null : 1000 * Long.parseLong(control.group(2));
        return Tempo.of(Tempo.seconds(1000 * Long.parseLong(control.group(1)), incrementMs));
    }

    /** The names that are known. */
    List<String> players() {
        return Stream.of(pgn.tag("White"), pgn.tag("Black")).filter(Game::known).toList();
    }

    private static boolean known(@Nullable String name) {
        return name != null && !name.equals("?");
    }
}
