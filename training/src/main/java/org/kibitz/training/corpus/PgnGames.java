package org.kibitz.training.corpus;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.chess.Score;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;
import org.kibitz.engine.WinPercent;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.training.corpus.CorpusGame.Player;

/** Reads what the trainers need of a PGN game, and brings its ratings to today's scales. */
public final class PgnGames {
    private static final Pattern CONTROL = Pattern.compile("(\\d{1,6})(?:\\+(\\d{1,4}))?");
    private static final Pattern RATING = Pattern.compile("[1-9]\\d{2,3}");
    private static final String FIDE_REFORM = "2024.03";

    /** A rough allowance for the rise of Lichess's scale since 2013. */
    private static final int LICHESS_DRIFT = 100;

    private PgnGames() {}

    /** Null for a game with a fault, no moves, a missing rating or a start of its own. */
    public static @Nullable CorpusGame convert(Source source, PgnGame pgn) {
        Player white = player(source, pgn, "White");
        Player black = player(source, pgn, "Black");
        List<PgnMove> played = pgn.moves();
        if (pgn.error() != null
                || played.isEmpty()
                || white == null
                || black == null
                || !Position.initial().equals(pgn.start())) {
            return null;
        }
        short[] moves = new short[played.size()];
        float[] clocks = new float[moves.length];
        float[] winPercents = new float[moves.length];
        for (int ply = 0; ply < moves.length; ply++) {
            moves[ply] = CorpusGame.code(played.get(ply).move());
            clocks[ply] = requireNonNullElse(played.get(ply).clockMs(), 0L) / 1000f;
            winPercents[ply] = winPercent(played.get(ply).eval());
        }
        Matcher control = CONTROL.matcher(tag(pgn, "TimeControl"));
        int base = control.matches() ? Integer.parseInt(control.group(1)) : 0;
        int increment = base > 0 ? Integer.parseInt(requireNonNullElse(control.group(2), "0")) : 0;
        long key = scrambled(((long) Arrays.hashCode(moves) << 32) + 31L * white.id() + black.id());
        return new CorpusGame(
                source,
                key,
                (int) scrambled(tag(pgn, "Event").hashCode()),
                pgn.tag("Origin") == null
                        ? Math.floorMod(key >> 32, 16) == 0
                        : tag(pgn, "Origin").equals("dump"),
                source.overTheBoard() || base == 0 ? tempo(tag(pgn, "Speed")) : Tempo.of(base + 40.0 * increment),
                white,
                black,
                List.of("0-1", "1/2-1/2", "1-0").indexOf(String.valueOf(pgn.result())),
                base,
                increment,
                moves,
                played.stream().allMatch(move -> move.clockMs() != null) ? clocks : new float[0],
                played.stream().anyMatch(move -> move.eval() != null) ? winPercents : new float[0]);
    }

    private static @Nullable Player player(Source source, PgnGame pgn, String side) {
        String name = requireNonNullElse(pgn.tag(side + "FideId"), tag(pgn, side));
        int id = name.isEmpty() || name.equals("?") ? 0 : (int) scrambled(name.hashCode());
        if (!RATING.matcher(tag(pgn, side + "Elo")).matches()) {
            return null;
        }
        int rating = Integer.parseInt(tag(pgn, side + "Elo"));
        if (source.overTheBoard() && rating < 2000 && tag(pgn, "Date").compareTo(FIDE_REFORM) < 0) {
            rating += (int) Math.round(0.4 * (2000 - rating));
        }
        return new Player(id, source == Source.LICHESS_2013 ? rating + LICHESS_DRIFT : rating);
    }

    private static Tempo tempo(String speed) {
        return switch (speed) {
            case "blitz" -> Tempo.BLITZ;
            case "rapid" -> Tempo.RAPID;
            default -> Tempo.CLASSICAL;
        };
    }

    private static float winPercent(@Nullable Score score) {
        if (score instanceof Score.Centipawns centipawns) {
            return (float) WinPercent.ofCentipawns(centipawns.value());
        }
        return score instanceof Score.Mate mate && mate.moves() != 0
                ? (float) WinPercent.ofMate(mate.moves())
                : Float.NaN;
    }

    private static String tag(PgnGame pgn, String name) {
        return requireNonNullElse(pgn.tag(name), "");
    }

    private static long scrambled(long value) {
        return new SplittableRandom(value).nextLong();
    }
}
