package org.kibitz.training.timing.match;

import java.nio.file.Path;
import java.util.List;
import org.kibitz.engine.EngineException;
import org.kibitz.engine.Engines;
import org.kibitz.engine.UciEngine;
import org.kibitz.events.PlyRecord;
import org.kibitz.training.timing.match.Searcher.Reply;

/** A UCI engine that plays whole games, on one thread. */
public final class MatchEngine implements Searcher {
    public static final int FULL_SKILL = 20;

    private final UciEngine engine;
    private final Meter meter;

    /** @param skill Stockfish's Skill Level; below {@link #FULL_SKILL} it picks weaker moves at random */
    public MatchEngine(Path program, Meter meter, int skill) {
        this.meter = meter;
        engine = UciEngine.startForGames(program);
        if (!engine.setOption("Skill Level", skill) && skill < FULL_SKILL) {
            engine.close();
            throw new EngineException(program + " has no Skill Level.");
        }
    }

    /** @param setting {@code auto} or a path */
    public static Path find(String setting) {
        return Engines.find(setting)
                .orElseThrow(() -> new IllegalArgumentException(
                        "A match needs Stockfish. Install it (apt install stockfish) or pass --engine PATH."));
    }

    public String name() {
        return engine.name();
    }

    @Override
    public void newGame() {
        engine.newGame();
    }

    @Override
    public Reply search(Board board, double thinkMs) {
        List<String> moves = board.records().stream().map(PlyRecord::uci).toList();
        long began = System.nanoTime();
        UciEngine.BestMove best = engine.play(board.position(), moves, meter.limit(thinkMs), meter.patience(thinkMs));
        return new Reply(best.move(), meter.chargeMs(best.nodes(), System.nanoTime() - began));
    }

    @Override
    public void close() {
        engine.close();
    }
}
