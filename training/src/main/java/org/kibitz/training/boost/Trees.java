package org.kibitz.training.boost;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.kibitz.models.trees.Forest;

/** A trained forest, and the text that it is saved as. */
public record Trees(String text, Forest forest) {
    /** LightGBM's statistics of the training data are two thirds of its text, and it loads a model without them. */
    private static final Pattern UNUSED =
            Pattern.compile("(tree_sizes|split_gain|leaf_weight|leaf_count|internal_\\w+)=");

    static Trees of(String saved) {
        String text = saved.lines()
                .takeWhile(line -> !line.equals("end of trees"))
                .filter(line -> !UNUSED.matcher(line).lookingAt())
                .collect(Collectors.joining("\n", "", "\nend of trees\n"));
        return new Trees(text, Forest.parse(text));
    }
}
