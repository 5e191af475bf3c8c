package org.kibitz.training.study.timing;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.training.timing.match.Standing;

/** The matches of Burduli and Wu's tables with their results as published, and some that the paper lacks. */
final class PaperTables {
    private static final String NETWORK = "network";
    private static final String LINEAR = "linear";

    /** What can be run by itself. */
    enum Part {
        II,
        IV,
        V,
        VI,
        VII,
        VIII,
        OTHERS,
        PREDICTIONS
    }

    /** @param paper from White's view; null where the paper has no such match */
    record Pairing(String white, String black, @Nullable Standing paper) {}

    /** @param weak whether the engines play at reduced strength */
    record Experiment(Part part, String title, boolean weak, List<Pairing> pairings) {}

    static final List<Design> DESIGNS = Stream.concat(
                    Stream.of(
                            Design.PAPER,
                            new Design(256, 5, null),
                            new Design(128, 5, null),
                            new Design(64, 5, null),
                            new Design(512, 4, null),
                            new Design(512, 3, null)),
                    Arrays.stream(PaperInput.values()).map(input -> new Design(512, 5, input)))
            .toList();

    static final List<Experiment> ALL = List.of(
            new Experiment(
                    Part.II,
                    "Table II: width",
                    false,
                    List.of(
                            row(NETWORK, NETWORK, 2, 8, 0),
                            row("width 256", NETWORK, 3, 6, 1),
                            row("width 128", NETWORK, 3, 6, 1),
                            row("width 64", NETWORK, 1, 7, 2))),
            new Experiment(
                    Part.IV,
                    "Table IV: depth",
                    false,
                    List.of(
                            row(NETWORK, NETWORK, 3, 7, 0),
                            row("4 layers", NETWORK, 3, 6, 1),
                            row("3 layers", NETWORK, 2, 8, 0))),
            new Experiment(
                    Part.V,
                    "Table V: one input left out",
                    false,
                    List.of(
                            row(NETWORK, NETWORK, 3, 6, 1),
                            row("without WRating", NETWORK, 2, 8, 0),
                            row("without BRating", NETWORK, 1, 9, 0),
                            row("without NofMove", NETWORK, 1, 7, 2),
                            row("without Time", NETWORK, 5, 5, 0),
                            row("without LegMoves", NETWORK, 1, 7, 2),
                            row("without Material", NETWORK, 1, 9, 0),
                            row("without MatDiff", NETWORK, 0, 10, 0),
                            row("without ExpMoves", NETWORK, 1, 8, 1))),
            new Experiment(
                    Part.VI,
                    "Table VI: the network against the linear rule",
                    false,
                    List.of(
                            row(LINEAR, LINEAR, 6, 11, 3),
                            row(NETWORK, LINEAR, 5, 13, 2),
                            row(LINEAR, NETWORK, 3, 15, 2))),
            new Experiment(
                    Part.VII,
                    "Table VII: the same with weaker engines",
                    true,
                    List.of(
                            row(LINEAR, LINEAR, 7, 8, 5),
                            row(NETWORK, LINEAR, 7, 10, 3),
                            row(LINEAR, NETWORK, 5, 11, 4))),
            new Experiment(
                    Part.VIII,
                    "Table VIII: lines in a plan",
                    false,
                    List.of(
                            row("plan:5", "plan:4", 3, 6, 1),
                            row("plan:5", "plan:3", 3, 6, 1),
                            row("plan:5", "plan:1", 4, 6, 0),
                            row("plan:1", "plan:5", 2, 6, 2),
                            row("plan:3", "plan:5", 1, 8, 1),
                            row("plan:4", "plan:5", 2, 7, 1))),
            new Experiment(
                    Part.OTHERS,
                    "Not in the paper: the other strategies, and one that wastes its time",
                    false,
                    Stream.of("even", "hyatt", "plan:3", "even:300", "served")
                            .map(name -> new Pairing(name, LINEAR, null))
                            .toList()));

    private PaperTables() {}

    private static Pairing row(String white, String black, int whiteWins, int draws, int blackWins) {
        return new Pairing(white, black, new Standing(whiteWins, draws, blackWins, 0, 0));
    }
}
