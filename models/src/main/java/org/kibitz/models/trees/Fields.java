package org.kibitz.models.trees;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The {@code name=word word ...} lines of one block of LightGBM's text form. */
record Fields(Map<String, String> values) {
    static Fields of(String block) {
        Map<String, String> values = new HashMap<>();
        block.lines()
                .map(line -> line.split("=", 2))
                .filter(parts -> parts.length == 2)
                .forEach(parts -> values.put(parts[0], parts[1]));
        return new Fields(values);
    }

    String[] words(String name) {
        String value = values.get(name);
        if (value == null) {
            throw new IllegalArgumentException(name + " is missing");
        }
        return value.isEmpty() ? new String[0] : value.split(" ", -1);
    }

    double[] numbers(String name) {
        return Arrays.stream(words(name))
                .mapToDouble(word -> Double.parseDouble(word.replace("inf", "Infinity")))
                .toArray();
    }

    double[] numbers(String name, int count) {
        double[] numbers = numbers(name);
        if (numbers.length != count) {
            throw new IllegalArgumentException(name + " needs " + count + " values but has " + numbers.length);
        }
        return numbers;
    }
}
