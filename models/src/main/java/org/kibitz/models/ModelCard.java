package org.kibitz.models;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a model is and how it was made. It stands beside the weights as {@code card.json}.
 *
 * @param format the version of this model's files; a Kibitz refuses any other than its own
 * @param data the files that it was trained on, with their credits
 * @param features the names of its inputs, in order
 * @param engine the engine whose scores it reads, such as {@code Stockfish 15.1}; null if it reads none
 * @param scores on the validation part of the training files
 */
public record ModelCard(
        String name,
        int format,
        String method,
        List<String> data,
        List<String> features,
        @Nullable String engine,
        @Nullable Integer nodeBudget,
        long seed,
        Map<String, Double> scores) {

    public static final String FILE = "card.json";
}
