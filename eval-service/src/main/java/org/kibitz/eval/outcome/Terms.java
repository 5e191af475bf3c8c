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
public final class Terms {
    private static final Set<Cue> EDGES = EnumSet.range(Cue.SCORE, Cue.TURN);
    private static final List<Cue> EDGE_SETTINGS = List.of(
            Cue.ONE,
            Cue.LEVEL,
            Cue.SPEED,
            Cue.MEN,
            Cue.BOARD,
            Cue.BOARD_LEVEL,
            Cue.BOARD_HASTE,
            Cue.TROUBLE,
            Cue.INCREMENT,
            Cue.MEN_SQUARED);
    private static final List<Cue> WIN_SETTINGS =
            List.of(Cue.QUIET_PLIES, Cue.NO_PAWNS, Cue.QUEENS, Cue.PAWNS, Cue.SCRAMBLE, Cue.RISK);
    private static final List<Cue> CALMS =
            List.of(Cue.ONE, Cue.DECIDED, Cue.UNEVEN, Cue.MEN, Cue.PAWNS, Cue.QUIET_PLIES, Cue.MOVE_NUMBER, Cue.RISK);
    private static final List<Cue> CALM_SETTINGS = EDGE_SETTINGS.subList(0, 7);
    private static final List<Cue> LONE_CALMS =
            List.of(Cue.MISMATCH, Cue.IMBALANCE, Cue.TROUBLE, Cue.SCRAMBLE, Cue.QUEENS, Cue.INCREMENT, Cue.NO_PAWNS);

    private static final List<Term> LEANS = leans();
    private static final Term[] ALL = all();

    public static final int LEANING = LEANS.size();
    public static final List<String> NAMES =
            List.of(ALL).stream().map(Term::name).toList();

    private record Term(Cue one, Cue other) {
        String name() {
            return (one + "*" + other).toLowerCase(Locale.ROOT);
        }
    }

    private Terms() {}

    public static float[] of(Situation situation) {
        return of(Cue.of(situation));
    }

    /** As if neither side were ahead in material. */
    static float[] withLevelMaterial(Situation situation) {
        double[] cues = Cue.of(situation);
        cues[Cue.MATERIAL_EDGE.ordinal()] = 0;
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
        cross(List.of(Cue.WIN), WIN_SETTINGS, terms);
        cross(List.of(Cue.RATING_EDGE, Cue.CLOCK_EDGE), List.of(Cue.DECIDED), terms);
        return terms;
    }

    private static Term[] all() {
        List<Term> terms = new ArrayList<>(LEANS);
        cross(CALMS, CALM_SETTINGS, terms);
        cross(LONE_CALMS, List.of(Cue.ONE), terms);
        cross(List.of(Cue.RATING_EDGE, Cue.TROUBLE_EDGE), List.of(Cue.WIN), terms);
        cross(List.of(Cue.BOARD_LEVEL_SQUARED, Cue.MISMATCH), List.of(Cue.BOARD), terms);
        cross(List.of(Cue.BOARD_HASTE), List.of(Cue.BOARD_LEVEL), terms);
        terms.add(new Term(Cue.MATE, Cue.MATE));
        return terms.toArray(Term[]::new);
    }

    private static void cross(Iterable<Cue> ones, List<Cue> others, List<Term> terms) {
        ones.forEach(one -> others.forEach(other -> terms.add(new Term(one, other))));
    }
}
