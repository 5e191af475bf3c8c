package org.kibitz.cli.plan;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.kibitz.events.Profile.Scale;
import org.kibitz.timing.plan.Plan;
import org.kibitz.timing.plan.PlanSentences;

/** Draws the clock by move as SVG: the games as dots and the plan as lines, beside those of stronger players. */
final class PlanChart {
    private static final int LEFT = 70;
    private static final int RIGHT = 700;
    private static final int TOP = 70;
    private static final int BOTTOM = 390;
    private static final List<String> COLOURS = List.of("#0072b2", "#d55e00");
    private static final long[] STEP_SECONDS = {5, 10, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 86_400};

    private final List<Plan> plans;
    private final int moves;
    private final long stepMs;
    private final long topMs;
    private final StringBuilder svg = new StringBuilder();

    PlanChart(Plan plan) {
        plans = Stream.concat(Stream.of(plan), Stream.ofNullable(plan.stronger()))
                .toList();
        moves = plans.stream().mapToInt(each -> each.points().size()).max().orElseThrow();
        long mostMs = plans.stream()
                .flatMap(each -> each.points().stream())
                .mapToLong(Plan.Point::clockMs)
                .reduce(1, Math::max);
        stepMs = Arrays.stream(STEP_SECONDS)
                .map(seconds -> 1000 * seconds)
                .filter(step -> mostMs <= 8 * step)
                .findFirst()
                .orElse(mostMs);
        topMs = (mostMs + stepMs - 1) / stepMs * stepMs;
    }

    static String who(Plan plan) {
        return plan.player() != null ? plan.player() : level(plan.scale(), plan.level());
    }

    static String level(Scale scale, String level) {
        return scale == Scale.FIDE ? "FIDE " + level : level;
    }

    String svg() {
        svg.setLength(0);
        String title = "Clock plan for " + plans.get(0).timeControl();
        svg.append("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 720 440' font-family='sans-serif' ")
                .append("font-size='13'>\n<title>")
                .append(title)
                .append("</title>\n<rect width='720' height='440' fill='white'/>\n");
        text(LEFT, 24, "start", "black", title + ": time left after each move");
        for (long ms = 0; ms <= topMs; ms += stepMs) {
            line(LEFT, y(ms), RIGHT, y(ms), "#ddd", 1);
            text(LEFT - 8, y(ms) + 4, "end", "#444", PlanSentences.clock(ms));
        }
        for (int move = 0; move <= moves; move += moves > 20 ? 10 : 2) {
            text(x(move), BOTTOM + 20, "middle", "#444", String.valueOf(move));
        }
        text((LEFT + RIGHT) / 2.0, BOTTOM + 40, "middle", "#444", "move");
        for (int i = 0; i < plans.size(); i++) {
            draw(plans.get(i), COLOURS.get(i), LEFT + 320 * i);
        }
        return svg.append("</svg>\n").toString();
    }

    private void draw(Plan plan, String colour, int legendX) {
        line(legendX, 44, legendX + 24, 44, colour, 3);
        text(legendX + 30, 48, "start", colour, who(plan));
        for (Plan.Point point : plan.points()) {
            svg.append(String.format(
                    Locale.ROOT,
                    "<circle cx='%.1f' cy='%.1f' r='2.5' fill='%s' opacity='0.4'/>\n",
                    x(point.move()),
                    y(point.clockMs()),
                    colour));
        }
        for (Plan.Stretch stretch : plan.lines()) {
            Plan.Point first = plan.points().get(stretch.fromMove() - 1);
            long fromClockMs = first.clockMs() + first.spentMs() - stretch.fromSpentMs();
            line(x(stretch.fromMove()), y(fromClockMs), x(stretch.toMove()), y(stretch.toClockMs()), colour, 2);
        }
    }

    private double x(int move) {
        return LEFT + (double) (RIGHT - LEFT) * move / moves;
    }

    private double y(long clockMs) {
        return BOTTOM - (double) (BOTTOM - TOP) * Math.max(0, clockMs) / topMs;
    }

    private void line(double x1, double y1, double x2, double y2, String colour, int width) {
        svg.append(String.format(
                Locale.ROOT,
                "<line x1='%.1f' y1='%.1f' x2='%.1f' y2='%.1f' stroke='%s' stroke-width='%d'/>\n",
                x1,
                y1,
                x2,
                y2,
                colour,
                width));
    }

    private void text(double x, double y, String anchor, String colour, String words) {
        String escaped = words.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("\\p{Cntrl}", " ");
        svg.append(String.format(
                Locale.ROOT,
                "<text x='%.1f' y='%.1f' text-anchor='%s' fill='%s'>%s</text>\n",
                x,
                y,
                anchor,
                colour,
                escaped));
    }
}
