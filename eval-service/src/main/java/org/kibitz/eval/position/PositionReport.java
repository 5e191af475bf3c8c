package org.kibitz.eval.position;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.San;
import org.kibitz.chess.Uci;
import org.kibitz.engine.SearchResult;
import org.kibitz.eval.PositionEval;
import org.kibitz.eval.PositionModels;
import org.kibitz.events.Deep;
import org.kibitz.events.Eval;
import org.kibitz.events.Features;
import org.kibitz.models.positional.PositionalModel;
import org.kibitz.stage.PositionFeatures;

/**
 * The features and evaluation of a position that belongs to no game.
 *
 * @param candidates the engine's moves, best first as ranked with the positional model; none with no engine, or
 *     where the best line is a mate
 */
public record PositionReport(
        String fen, Features features, Eval eval, @Nullable Deep deep, List<Candidate> candidates) {
    /**
     * One of the engine's moves. Scores are from White's view.
     *
     * @param adjustedCp the score, moved a tenth of a pawn towards the winner predicted after the move
     * @param whiteWins as {@code eval.positional} has it, after the move
     */
    public record Candidate(String uci, String san, int cp, int adjustedCp, double whiteWins) {}

    public static PositionReport of(PositionModels models, Position position, PositionEval quick, @Nullable Deep deep) {
        List<Candidate> ranked =
                models.positionalModel().rank(position, candidates(position, quick.search(), deep)).stream()
                        .map(each -> new Candidate(
                                Uci.write(position, each.move()),
                                San.write(position, each.move()),
                                each.cp(),
                                each.adjustedCp(),
                                each.whiteWins()))
                        .toList();
        return new PositionReport(Fen.write(position), PositionFeatures.of(position), quick.eval(), deep, ranked);
    }

    /** The deepest lines, up to the first that is a mate. */
    private static List<PositionalModel.Candidate> candidates(
            Position position, @Nullable SearchResult quick, @Nullable Deep deep) {
        if (quick == null) {
            return List.of();
        }
        if (deep == null) {
            int sign = position.turn() == Color.WHITE ? 1 : -1;
            return Stream.of(quick.best(), quick.second())
                    .filter(Objects::nonNull)
                    .takeWhile(line -> !line.score().isMate())
                    .map(line -> new PositionalModel.Candidate(
                            Uci.parse(position, line.move()),
                            sign * line.score().value()))
                    .toList();
        }
        List<PositionalModel.Candidate> candidates = new ArrayList<>();
        for (Deep.Line line : deep.lines()) {
            Integer cp = line.cp();
            if (cp == null) {
                break;
            }
            candidates.add(new PositionalModel.Candidate(Uci.parse(position, line.uci()), cp));
        }
        return candidates;
    }
}
