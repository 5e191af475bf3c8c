package org.kibitz.ingest;

import java.math.BigDecimal;

/**
 * How fast a file is replayed. {@link #toString()} gives what {@link #parse} reads.
 *
 * @param factor times the pace of the clocks; infinite for no waiting at all
 */
public record Speed(double factor) {
    public static final Speed MAX = new Speed(Double.POSITIVE_INFINITY);

    public Speed {
        if (Double.isNaN(factor) || factor <= 0) {
            throw new IllegalArgumentException("the speed must be above 0");
        }
    }

    /** @throws IllegalArgumentException unless the text is a number above 0, or {@code max} */
    public static Speed parse(String text) {
        String word = text.strip();
        if (word.equalsIgnoreCase("max")) {
            return MAX;
        }
        if (!word.matches("\\d{1,9}|\\d{0,9}\\.\\d{1,9}") || Double.parseDouble(word) == 0) {
            throw new IllegalArgumentException("the speed must be a number above 0, or max, not '" + word + "'");
        }
        return new Speed(Double.parseDouble(word));
    }

    public boolean isMax() {
        return Double.isInfinite(factor);
    }

    @Override
    public String toString() {
        return isMax() ? "max" : BigDecimal.valueOf(factor).stripTrailingZeros().toPlainString();
    }
}
