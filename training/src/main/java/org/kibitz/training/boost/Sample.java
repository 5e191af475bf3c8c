package org.kibitz.training.boost;

/** A row of inputs, what a forest should make of it, and how much that counts. */
public record Sample(
        @SuppressWarnings("ArrayRecordComponent") float[] row, double label, double weight) {}
