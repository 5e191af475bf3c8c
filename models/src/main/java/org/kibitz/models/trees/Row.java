package org.kibitz.models.trees;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One value for each of a model's inputs, which an enum names. A value is missing until it is set. */
public final class Row<E extends Enum<E>> {
    private final float[] values;

    public Row(Class<E> inputs) {
        values = new float[inputs.getEnumConstants().length];
        Arrays.fill(values, Float.NaN);
    }

    /** The inputs' names as cards and saved trees give them. */
    public static <E extends Enum<E>> List<String> names(Class<E> inputs) {
        return Arrays.stream(inputs.getEnumConstants())
                .map(input -> input.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    public void set(E input, double value) {
        values[input.ordinal()] = (float) value;
    }

    public void set(E input, @Nullable Number value) {
        set(input, value == null ? Double.NaN : value.doubleValue());
    }

    public void set(E input, boolean value) {
        set(input, value ? 1 : 0);
    }

    /** NaN if the value is missing. */
    public float get(E input) {
        return values[input.ordinal()];
    }

    /** The values themselves, not a copy. */
    public float[] values() {
        return values;
    }
}
