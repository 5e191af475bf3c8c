package org.kibitz.training.rating;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.engine.Probe;
import org.kibitz.events.Ratings;
import org.kibitz.rating.RatingFold;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Game;
import org.kibitz.training.boost.Labeller;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.label.Labels;

/** The estimate for play from an engine's down to random, at two paces, in games like those against the computer. */
record ExtremesReport(RatingFold fold, Labeller labeller, Labels labels) {
    private static final int CLOCK_SECONDS = 600;
    private static final List<Integer> PACES = List.of(1, 6);

    /** Training's synthetic games have other seeds. */
    private static final long SEED = -7;

    static final int GAMES = 10;

    static final List<Player> PLAYERS = List.of(
            new Player("Stockfish at 20,000 nodes", SyntheticPlayer.ENGINE),
            new Player("10% random, the rest Stockfish's", new SyntheticPlayer(Probe.NODES, 0.1)),
            new Player("30% random", new SyntheticPlayer(Probe.NODES, 0.3)),
            new Player("Random moves", SyntheticPlayer.RANDOM));

    record Player(String name, SyntheticPlayer moves) {}

    Table table(int games) throws IOException {
        Table table = new Table("White's moves", "At 1 s a move", "Range", "At 6 s a move", "Range");
        for (Player player : PLAYERS) {
            table.row(Stream.concat(Stream.of(player.name()), cells(player.moves(), games).stream())
                    .toArray(String[]::new));
        }
        return table;
    }

    /** For each pace, the mean estimate and then its range. */
    List<String> cells(SyntheticPlayer player, int count) throws IOException {
        Random random = new Random(SEED);
        List<List<Move>> games = new ArrayList<>();
        while (games.size() < count) {
            games.add(player.play(SyntheticPlayer.SPARRING, labels, random));
        }
        List<String> cells = new ArrayList<>();
        for (int pace : PACES) {
            List<Integer> elos = new ArrayList<>();
            for (List<Move> moves : games) {
                Game game = game(moves, pace);
                elos.add(Track.of(game, labeller.label(game.line()), fold)
                        .get(0)
                        .after(Track.END)
                        .elo());
            }
            cells.add(Stats.cell(Stats.mean(elos, elo -> elo), 0, ""));
            cells.add(Stats.cell(Stats.quantile(elos, elo -> elo, 0), 0, " to ")
                    + Stats.cell(Stats.quantile(elos, elo -> elo, 1), 0, ""));
        }
        return cells;
    }

    static Game game(List<Move> moves, int secondsAMove) throws IOException {
        StringBuilder text = new StringBuilder(
                "[Site \"" + Ratings.AGAINST_COMPUTER + "\"]\n[TimeControl \"" + CLOCK_SECONDS + "+0\"]\n\n");
        Position position = Position.initial();
        for (int ply = 0; ply < moves.size(); ply++) {
            int left = CLOCK_SECONDS - ply / 2 * secondsAMove;
            text.append(ply % 2 == 0 ? (ply / 2 + 1) + ". " : "").append(San.write(position, moves.get(ply)));
            text.append(String.format(Locale.ROOT, " {[%%clk 0:%02d:%02d]} ", left / 60, left % 60));
            position = position.play(moves.get(ply));
        }
        byte[] bytes = text.append("*\n").toString().getBytes(StandardCharsets.UTF_8);
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(bytes), "synthetic")) {
            return new Game(Objects.requireNonNull(reader.next()), "");
        }
    }
}
