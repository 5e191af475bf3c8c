package org.kibitz.training;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Calibration as SVG: a square for each set of games, on whose diagonal a calibrated forecast lies. */
public final class CalibrationPlot {
    private static final int SIDE = 240;
    private static final int LEFT = 55;
    private static final int TOP = 30;
    private static final int PANEL = SIDE + LEFT + 15;

    private static final List<String> COLOURS = List.of("#0072b2", "#009e73", "#d55e00");

    private final StringBuilder svg = new StringBuilder();

    private final double leastShare;

    private CalibrationPlot(double leastShare) {
        this.leastShare = leastShare;
    }

    /**
     * @param reports for each square, a curve for each of up to three names
     * @param leastShare a band with less of the plies is too thin to draw
     */
    public static String of(
            String title, List<String> names, Map<String, List<Reliability>> reports, double leastShare) {
        CalibrationPlot plot = new CalibrationPlot(leastShare);
        plot.line(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d'"
                        + " font-family='sans-serif' font-size='12' text-anchor='middle'>",
                reports.size() * PANEL, TOP + SIDE + 70);
        plot.line("<title>%s</title><rect width='100%%' height='100%%' fill='#fff'/>", title);
        int left = LEFT;
        for (Map.Entry<String, List<Reliability>> each : reports.entrySet()) {
            plot.panel(left, each.getKey(), each.getValue());
            left += PANEL;
        }
        for (int i = 0; i < names.size(); i++) {
            plot.line(
                    "<text x='%d' y='%d' fill='%s' text-anchor='start'>&#9679; %s</text>",
                    LEFT + 110 * i, TOP + SIDE + 60, COLOURS.get(i), names.get(i));
        }
        return plot.svg + "</svg>\n";
    }

    private void panel(int left, String title, List<Reliability> series) {
        line(
                "<g transform='translate(%d %d)'><text x='%d' y='-10' font-weight='bold'>%s</text>",
                left, TOP, SIDE / 2, title);
        line("<path d='M0 0H%1$dV%1$dH0zM0 %1$dL%1$d 0' fill='none' stroke='#aaa'/>", SIDE);
        for (int percent = 0; percent <= 100; percent += 25) {
            int at = SIDE * percent / 100;
            line(
                    "<text x='%d' y='%d'>%3$d</text><text x='-14' y='%4$d'>%3$d</text>",
                    at, SIDE + 16, percent, SIDE - at + 4);
        }
        line("<text x='%d' y='%d'>forecast, %%</text>", SIDE / 2, SIDE + 34);
        line("<text transform='translate(-34 %d) rotate(-90)'>observed, %%</text>", SIDE / 2);
        for (int i = series.size() - 1; i >= 0; i--) {
            series(series.get(i), COLOURS.get(i));
        }
        line("</g>");
    }

    private void series(Reliability reliability, String colour) {
        String points = reliability.bands().stream()
                .filter(band -> band.share() >= leastShare)
                .map(band -> Math.round(SIDE * band.given()) + " " + Math.round(SIDE * (1 - band.seen())))
                .collect(Collectors.joining(","));
        line("<polyline points='%s' fill='none' stroke='%s' stroke-width='1.5'/>", points, colour);
        line(
                "<path d='M%sh0' stroke='%s' stroke-width='6' stroke-linecap='round'/>",
                points.replace(",", "h0M"), colour);
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are no dependency of this module.
    private void line(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
