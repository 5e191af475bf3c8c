package org.kibitz.timing.plan;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The curves of the levels and time controls that the training games had enough of. */
public record Curves(List<Curve> curves) {
    /** As far as a control with twice the time. */
    private static final double DISTANCE_OF_A_LEVEL = 0.7;

    public Curves {
        if (curves == null || curves.stream().noneMatch(curve -> curve.level() == Level.ANY)) {
            throw new IllegalArgumentException("there are too few games with clocks for any plan");
        }
        curves = List.copyOf(curves);
    }

    public Curve nearest(Control control, Level level) {
        Curve own = nearest(control, level, level == Level.ANY ? Level.ANY : Level.UNDER_1500);
        return own != null ? own : requireNonNull(nearest(control, Level.ANY, Level.ANY));
    }

    /** That of the level above, or of 2000 and up for players of any rating; null at the top. */
    @Nullable
    Curve stronger(Control control, Level level) {
        if (level == Level.FROM_2700) {
            return null;
        }
        Level above = level == Level.ANY ? Level.FROM_2000 : Level.values()[level.ordinal() + 1];
        return nearest(control, above, above);
    }

    private @Nullable Curve nearest(Control control, Level level, Level lowest) {
        Curve best = null;
        double least = Double.MAX_VALUE;
        for (Curve curve : curves) {
            if (level == Level.ANY ? curve.level() == Level.ANY : curve.level().compareTo(lowest) >= 0) {
                double distance = control.distance(curve.control())
                        + DISTANCE_OF_A_LEVEL
                                * Math.abs(level.ordinal() - curve.level().ordinal());
                if (distance < least) {
                    least = distance;
                    best = curve;
                }
            }
        }
        return best;
    }
}
