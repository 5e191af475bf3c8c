package org.kibitz.eval.outcome;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The outcome model's inputs, for training and serving alike. The first {@link #LEANING} change sign when the colours are
 * swapped, and tell who wins. The rest stay as they are, and tell how likely a draw is.
 */
public final class RegressionTerms {
    private static final Set<OutcomeInput> EDGES = EnumSet.range(OutcomeInput.SCORE, OutcomeInput.TURN);
    private static final List<OutcomeInput> EDGE_SETTINGS = List.of(
            OutcomeInput.ONE,
            OutcomeInput.LEVEL,
            OutcomeInput.SPEED,
            OutcomeInput.MEN,
            OutcomeInput.BOARD,
            OutcomeInput.BOARD_LEVEL,
            OutcomeInput.BOARD_HASTE,
            OutcomeInput.TROUBLE,
            OutcomeInput.INCREMENT,
            OutcomeInput.MEN_SQUARED);
    private static final List<OutcomeInput> WIN_SETTINGS = List.of(
            OutcomeInput.QUIET_PLIES,
            OutcomeInput.NO_PAWNS,
            OutcomeInput.QUEENS,
            OutcomeInput.PAWNS,
            OutcomeInput.SCRAMBLE,
            OutcomeInput.RISK);
    private static final List<OutcomeInput> CALMS = List.of(
            OutcomeInput.ONE,
            OutcomeInput.DECIDED,
            OutcomeInput.UNEVEN,
            OutcomeInput.MEN,
            OutcomeInput.PAWNS,
            OutcomeInput.QUIET_PLIES,
            OutcomeInput.MOVE_NUMBER,
            OutcomeInput.RISK);
    private static final List<OutcomeInput> CALM_SETTINGS = EDGE_SETTINGS.subList(0, 7);
    private static final List<OutcomeInput> LONE_CALMS = List.of(
            OutcomeInput.MISMATCH,
            OutcomeInput.IMBALANCE,
            OutcomeInput.TROUBLE,
            OutcomeInput.SCRAMBLE,
            OutcomeInput.QUEENS,
            OutcomeInput.INCREMENT,
            OutcomeInput.NO_PAWNS);

    private static final List<Term> LEANS = leans();
    private static final Term[] ALL = all();

    public static final int LEANING = LEANS.size();
    public static final List<String> NAMES =
            List.of(ALL).stream().map(Term::name).toList();

    private record Term(OutcomeInput one, OutcomeInput other) {
        String name() {
            return (one + "*" + other).toLowerCase(Locale.ROOT);
        }
    }

    private RegressionTerms() {}

    public static float[] of(OutcomeContext situation) {
        return of(OutcomeInput.of(situation));
    }

    /** As if neither side were ahead in material. */
    static float[] withLevelMaterial(OutcomeContext situation) {
        double[] cues = OutcomeInput.of(situation);
        cues[OutcomeInput.MATERIAL_EDGE.ordinal()] = 0;
        return of(cues);
    }

    private static float[] of(double[] cues) {
        float[] row = new float[ALL.length];
        for (int i = 0; i < row.length; i++) {
            row[i] = (float) (cues[ALL[i].one.ordinal()] * cues[ALL[i].other.ordinal()]);
        }
        return row;
    }

    private static List<Term> leans() {
        List<Term> terms = new ArrayList<>();
        cross(EDGES, EDGE_SETTINGS, terms);
        cross(List.of(OutcomeInput.WIN), WIN_SETTINGS, terms);
        cross(List.of(OutcomeInput.RATING_EDGE, OutcomeInput.CLOCK_EDGE), List.of(OutcomeInput.DECIDED), terms);
        return terms;
    }

    private static Term[] all() {
        List<Term> terms = new ArrayList<>(LEANS);
        cross(CALMS, CALM_SETTINGS, terms);
        cross(LONE_CALMS, List.of(OutcomeInput.ONE), terms);
        cross(List.of(OutcomeInput.RATING_EDGE, OutcomeInput.TROUBLE_EDGE), List.of(OutcomeInput.WIN), terms);
        cross(List.of(OutcomeInput.BOARD_LEVEL_SQUARED, OutcomeInput.MISMATCH), List.of(OutcomeInput.BOARD), terms);
        cross(List.of(OutcomeInput.BOARD_HASTE), List.of(OutcomeInput.BOARD_LEVEL), terms);
        terms.add(new Term(OutcomeInput.MATE, OutcomeInput.MATE));
        return terms.toArray(Term[]::new);
    }

    private static void cross(Iterable<OutcomeInput> ones, List<OutcomeInput> others, List<Term> terms) {
        ones.forEach(one -> others.forEach(other -> terms.add(new Term(one, other))));
    }
}
