package org.kibitz.timing.plan;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Profile.Scale;

/** The curves of the levels and time controls that the training games had enough of. */
public record Curves(List<Curve> curves) {
    /** As far as a control with twice the time. */
    private static final double DISTANCE_OF_A_LEVEL = 0.7;

    private static final double DISTANCE_OF_A_SCALE = 1.5;

    public Curves {
        if (curves == null || curves.stream().noneMatch(curve -> curve.level() == Level.ANY)) {
            throw new IllegalArgumentException("there are too few games with clocks for any plan");
        }
        curves = List.copyOf(curves);
    }

    /** On the scale that is usual for the control. */
    public Curve nearest(Control control, Level level) {
        Scale scale = control.scale(null);
        Curve own = nearest(control, scale, level, level == Level.ANY ? Level.ANY : Level.UNDER_1500);
        return own != null ? own : requireNonNull(nearest(control, scale, Level.ANY, Level.ANY));
    }

    /** That of the level above, or of 2000 and up for players of any rating; null at the top. */
    @Nullable
    Curve stronger(Control control, Scale scale, Level level) {
        if (level == Level.FROM_2700) {
            return null;
        }
        Level above = level == Level.ANY ? Level.FROM_2000 : Level.values()[level.ordinal() + 1];
        return nearest(control, scale, above, above);
    }

    private @Nullable Curve nearest(Control control, Scale scale, Level level, Level lowest) {
        Curve best = null;
        double least = Double.MAX_VALUE;
        for (Curve curve : curves) {
            if (level == Level.ANY ? curve.level() == Level.ANY : curve.level().compareTo(lowest) >= 0) {
                double distance = control.distance(curve.control())
                        + DISTANCE_OF_A_LEVEL
                                * Math.abs(level.ordinal() - curve.level().ordinal())
                        + (curve.scale() == scale ? 0 : DISTANCE_OF_A_SCALE);
                if (distance < least) {
                    least = distance;
                    best = curve;
                }
            }
        }
        return best;
    }
}
