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
import org.kibitz.models.positional.PositionalModel;
import org.kibitz.models.positional.PositionalModel.Candidate;
import org.kibitz.stage.PositionFeatures;

/** Builds a {@link PositionReport}, for the command and the route alike. */
public final class PositionReporter {
    private final PositionalModel positional;

    public PositionReporter(PositionModels models) {
        this.positional = models.positionalModel();
    }

    public PositionReport answer(Position position, PositionEval quick, @Nullable Deep deep) {
        List<PositionReport.Candidate> ranked =
                positional.rank(position, candidates(position, quick.search(), deep)).stream()
                        .map(each -> new PositionReport.Candidate(
                                Uci.write(position, each.move()),
                                San.write(position, each.move()),
                                each.cp(),
                                each.adjustedCp(),
                                each.whiteWins()))
                        .toList();
        return new PositionReport(Fen.write(position), PositionFeatures.of(position), quick.eval(), deep, ranked);
    }

    /** The deepest lines, up to the first that is a mate. */
    private static List<Candidate> candidates(Position position, @Nullable SearchResult quick, @Nullable Deep deep) {
        if (quick == null) {
            return List.of();
        }
        if (deep == null) {
            int sign = position.turn() == Color.WHITE ? 1 : -1;
            return Stream.of(quick.best(), quick.second())
                    .filter(Objects::nonNull)
                    .takeWhile(line -> !line.score().isMate())
                    .map(line -> new Candidate(
                            Uci.parse(position, line.move()),
                            sign * line.score().value()))
                    .toList();
        }
        List<Candidate> candidates = new ArrayList<>();
        for (Deep.Line line : deep.lines()) {
            Integer cp = line.cp();
            if (cp == null) {
                break;
            }
            candidates.add(new Candidate(Uci.parse(position, line.uci()), cp));
        }
        return candidates;
    }
}
