package org.kibitz.timing.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes clock plans. Safe for many threads. */
public final class Planner {
    public static final int USUAL_LINES = 3;
    public static final int MOST_LINES = 10;

    private final Curves curves;

    public Planner(Curves curves) {
        this.curves = curves;
    }

    /** How players of a level spend this clock. */
    public Plan of(Control control, Level level, int lines) {
        return withStronger(curves.nearest(control, level), control, level, null, lines);
    }

    /** How a player has spent the clock, beside the level above theirs. */
    public Plan of(String player, Curve own, int lines) {
        return withStronger(own, own.control(), own.level(), player, lines);
    }

    public static void checkLines(int lines) {
        if (lines < 1 || lines > MOST_LINES) {
            throw new IllegalArgumentException("a plan has from 1 to " + MOST_LINES + " lines, not " + lines);
        }
    }

    private Plan withStronger(Curve curve, Control control, Level level, @Nullable String player, int lines) {
        checkLines(lines);
        if (curve.shares().size() < 2 * lines) {
            throw new IllegalArgumentException("a plan needs two moves for each line, and these games last "
                    + curve.shares().size());
        }
        // A level that borrowed the curve of a higher one must not be compared with itself.
        Curve above =
                curves.stronger(control, curve.scale(), level.compareTo(curve.level()) > 0 ? level : curve.level());
        Plan stronger = above == null || above.shares().size() < 2 * lines
                ? null
                : plan(above, control, above.level(), null, lines, null);
        return plan(curve, control, level, player, lines, stronger);
    }

    private static Plan plan(
            Curve curve, Control control, Level level, @Nullable String player, int lines, @Nullable Plan stronger) {
        double[] spent = new double[curve.shares().size()];
        List<Plan.Point> points = new ArrayList<>();
        for (int move = 1; move <= spent.length; move++) {
            double clockMs = curve.clockMs(control, move);
            spent[move - 1] = control.givenMs(move) - clockMs;
            points.add(new Plan.Point(move, Math.round(spent[move - 1]), Math.round(clockMs)));
        }
        List<Segments.Segment> segments = segments(spent, lines, control.second());
        List<Plan.Stretch> stretches =
                segments.stream().map(segment -> stretch(segment, control)).toList();
        double error = segments.stream().mapToDouble(Segments.Segment::error).sum();
        return new Plan(
                control.toString(),
                level.label(),
                curve.scale(),
                player,
                new Plan.Basis(curve.control().toString(), curve.level().label(), curve.scale(), curve.games()),
                stretches.stream().map(PlanSentences::of).toList(),
                stretches,
                Math.round(Math.sqrt(error / spent.length)),
                points,
                stronger);
    }

    private static Plan.Stretch stretch(Segments.Segment line, Control control) {
        long toSpentMs = Math.round(line.at(line.last()));
        return new Plan.Stretch(
                line.first(),
                line.last(),
                Math.round(line.slope()),
                Math.round(line.at(line.first())),
                toSpentMs,
                Math.max(0, control.givenMs(line.last()) - toSpentMs));
    }

    /** No line runs across the start of a second period, which gets a third of them. */
    private static List<Segments.Segment> segments(double[] spent, int lines, Control.@Nullable Period second) {
        int later = (lines + 1) / 3;
        int cut = second == null ? 0 : second.afterMove();
        if (later == 0 || cut < 2 * (lines - later) || spent.length < cut + 2 * later) {
            return Segments.fit(spent, lines);
        }
        return Stream.concat(
                        Segments.fit(Arrays.copyOf(spent, cut), lines - later).stream(),
                        Segments.fit(Arrays.copyOfRange(spent, cut, spent.length), later).stream()
                                .map(line -> new Segments.Segment(
                                        line.first() + cut,
                                        line.last() + cut,
                                        line.slope(),
                                        line.intercept() - line.slope() * cut,
                                        line.error())))
                .toList();
    }
}
