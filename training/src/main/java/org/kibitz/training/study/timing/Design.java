package org.kibitz.training.study.timing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A variation of the paper's network.
 *
 * @param width of the first two hidden layers; the next two have half of it and the fifth a quarter
 * @param without the input that is left out, if any
 */
public record Design(int width, int layers, @Nullable PaperInput without) {
    public static final Design PAPER = new Design(512, 5, null);

    /** From the inputs to the one output. */
    List<Integer> widths() {
        List<Integer> widths = new ArrayList<>(List.of(PaperInput.values().length - (without == null ? 0 : 1)));
        for (int layer = 0; layer < layers; layer++) {
            widths.add(width >> (layer / 2));
        }
        widths.add(1);
        return widths;
    }

    String label() {
        if (without != null) {
            return "without " + without.label();
        }
        return layers != PAPER.layers ? layers + " layers" : width != PAPER.width ? "width " + width : "network";
    }
}
