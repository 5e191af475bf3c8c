package org.kibitz.training.timing.match;

import java.io.IOException;
import java.util.List;
import org.kibitz.chess.Move;
import org.kibitz.events.GameTags;
import org.kibitz.events.Player;
import org.kibitz.events.Side;
import org.kibitz.timing.plan.Control;

/**
 * Games between two entrants. Each opening is played twice, with colours swapped.
 *
 * @param rating what the strategies take both players' rating to be
 * @param mostShare the most of the clock that one move is given, beside its increment
 */
public record Match(Control control, int rating, double mostShare, int games, long seed) {
    public static final double USUAL_MOST_SHARE = 0.2;

    /** An engine, and what sets its time. */
    public record Entrant(String name, Searcher engine, Strategy strategy) {}

    /** The first entrant's results with each colour. */
    public record Outcome(Standing asWhite, Standing asBlack) {
        public Standing total() {
            return asWhite.plus(asBlack);
        }
    }

    /** Is shown a game after its opening and after each move, the last time with its result. */
    public interface Watcher {
        void see(Board board) throws IOException, InterruptedException;
    }

    public Outcome play(Entrant first, Entrant second, Watcher watcher) throws IOException, InterruptedException {
        Openings openings = new Openings(seed);
        Standing asWhite = Standing.NONE;
        Standing asBlack = Standing.NONE;
        for (int round = 1; round <= games; round += 2) {
            List<Move> opening = openings.next();
            asWhite = asWhite.plus(Standing.of(play(round, opening, first, second, watcher), Side.WHITE));
            if (round < games) {
                asBlack = asBlack.plus(Standing.of(play(round + 1, opening, second, first, watcher), Side.BLACK));
            }
        }
        return new Outcome(asWhite, asBlack);
    }

    private Board play(int round, List<Move> opening, Entrant white, Entrant black, Watcher watcher)
            throws IOException, InterruptedException {
        Board board = new Board(control, tags(round, white.name(), black.name()));
        opening.forEach(board::playBook);
        white.engine().newGame();
        black.engine().newGame();
        watcher.see(board);
        while (board.ending() == null) {
            Entrant mover = board.turn() == Side.WHITE ? white : black;
            double mostMs =
                    mostShare * board.clockMs() + Math.min((double) control.incrementMs(), board.clockMs() / 2.0);
            double thinkMs = Math.max(0, Math.min(mostMs, mover.strategy().thinkMs(board)));
            Searcher.Reply reply = mover.engine().search(board, thinkMs);
            board.play(reply.move(), reply.chargeMs());
            watcher.see(board);
        }
        return board;
    }

    private GameTags tags(int round, String white, String black) {
        return new GameTags(
                new Player(null, white, rating, null),
                new Player(null, black, rating, null),
                "Kibitz match",
                null,
                null,
                String.valueOf(round),
                null,
                control.toString(),
                null,
                "standard",
                null,
                null);
    }
}
