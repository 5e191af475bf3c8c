package org.kibitz.training.rating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.kibitz.events.Side;
import org.kibitz.rating.Evidence;
import org.kibitz.rating.Head;
import org.kibitz.rating.Interval;
import org.kibitz.rating.Term;
import org.kibitz.training.boost.Stats;
import org.kibitz.training.rating.Exam.Paper;

/** Fits a {@link Head} to exam papers by ridge regression, and measures it on the papers that a fit did not see. */
final class Heads {
    static final List<Term> LICHESS = Stream.of(Term.values())
            .filter(term -> !term.name().contains("FIDE"))
            .toList();
    static final List<Term> OWN =
            LICHESS.stream().filter(term -> !term.name().startsWith("BOTH")).toList();

    /** Not the speed: the few fast games over the board are all by the elite, so it would stand in for the level. */
    static final List<Term> FIDE = Stream.of(Term.values())
            .filter(term -> term == Term.ONE || term.name().matches("(OWN|BOTH)_(?!SCORE_IF).*"))
            .toList();

    private static final double PULL = 0.02;
    private static final Interval UNSET = new Interval(List.of(new Interval.Knot(1, 0)), 1, 1);

    /** Less evidence never narrows the interval, whatever the noise of a small sample says. */
    private static final double LEAST_WIDENING = 1.01;

    private final List<Paper> papers;
    private final List<Term> terms;
    private final List<Miss> misses = new ArrayList<>();

    private record Miss(Paper paper, int knot, double error) {}

    Heads(List<Paper> papers, List<Term> terms) {
        this.papers = papers;
        this.terms = terms;
        for (int part = 0; part < School.NETWORKS; part++) {
            int apart = part;
            Head head = fit(paper -> School.stranger(paper.lesson()) != apart, UNSET);
            papers.stream()
                    .filter(paper -> School.stranger(paper.lesson()) == apart)
                    .forEach(paper -> mark(paper, head));
        }
    }

    /** @param comparable whether the same games were examined with and without engine and clocks */
    Head head(boolean comparable) {
        List<Interval.Knot> knots = new ArrayList<>();
        double reach = Double.MAX_VALUE;
        for (int ply : Exam.KNOTS) {
            reach = Math.min(reach, reach(misses(ply, paper -> !comparable || (paper.engine() && paper.clocks()))));
            knots.add(new Interval.Knot(ply, Math.round(reach)));
        }
        return fit(
                paper -> true,
                comparable
                        ? new Interval(knots, widening(true, false), widening(false, true))
                        : new Interval(knots, 1, LEAST_WIDENING));
    }

    /** The mean absolute error after a knot's ply. */
    double error(int ply, boolean engine, boolean clocks) {
        return Stats.mean(misses(ply, paper -> paper.engine() == engine && paper.clocks() == clocks), Miss::error);
    }

    private double widening(boolean engine, boolean clocks) {
        return Math.max(
                LEAST_WIDENING,
                Stats.rounded(error(Lesson.MOST_PLIES, engine, clocks) / error(Lesson.MOST_PLIES, true, true)));
    }

    private Head fit(Predicate<Paper> used, Interval interval) {
        Ridge ridge = new Ridge(terms.size());
        for (Paper paper : papers.stream().filter(used).toList()) {
            for (Evidence evidence : paper.evidence().subList(1, Exam.KNOTS.size())) {
                for (Side side : Side.values()) {
                    double[] all = Term.all(evidence, side);
                    ridge.add(
                            terms.stream()
                                    .mapToDouble(term -> all[term.ordinal()])
                                    .toArray(),
                            paper.lesson().game().rating(side),
                            paper.weight());
                }
            }
        }
        double[] solved = ridge.solve(PULL);
        Map<Term, Double> weights = new EnumMap<>(Term.class);
        for (int i = 0; i < solved.length; i++) {
            weights.put(terms.get(i), Math.round(solved[i] * 10) / 10.0);
        }
        return new Head(weights, interval);
    }

    private void mark(Paper paper, Head head) {
        for (int i = 0; i < Exam.KNOTS.size(); i++) {
            for (Side side : Side.values()) {
                double elo = head.elo(Term.all(paper.evidence().get(i), side));
                misses.add(new Miss(
                        paper,
                        Exam.KNOTS.get(i),
                        Math.abs(elo - paper.lesson().game().rating(side))));
            }
        }
    }

    private List<Miss> misses(int knot, Predicate<Paper> kind) {
        return misses.stream()
                .filter(miss -> miss.knot() == knot && kind.test(miss.paper()))
                .toList();
    }

    /** The error that 80% of the weight stays within. */
    private static double reach(List<Miss> misses) {
        double left =
                0.8 * misses.stream().mapToDouble(miss -> miss.paper().weight()).sum();
        double reach = 0;
        for (Miss miss :
                misses.stream().sorted(Comparator.comparingDouble(Miss::error)).toList()) {
            reach = left > 0 ? miss.error() : reach;
            left -= miss.paper().weight();
        }
        return reach;
    }
}
