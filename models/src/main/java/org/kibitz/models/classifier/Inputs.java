package org.kibitz.models.classifier;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Role;

/** Collects one position's inputs in order, and their names if asked to, so that each input is declared once. */
final class Inputs {
    static final int VALUE_BITS = 6;
    static final int MAX_VALUE = (1 << VALUE_BITS) - 1;

    private final char[] entries = new char[1 << (Character.SIZE - VALUE_BITS)];
    private final @Nullable List<String> names;
    private int size;
    private int next;
    private String group = "";

    Inputs(@Nullable List<String> names) {
        this.names = names;
    }

    void group(String name) {
        group = name;
    }

    /** A number, held to 0..63. */
    void put(String name, int value) {
        if (names != null) {
            names.add(group + "." + name);
        }
        set(next++, value);
    }

    void put(String name, Role role, int value) {
        put(names == null ? name : name + "." + role.letter(), value);
    }

    void flag(String name, boolean value) {
        put(name, value ? 1 : 0);
    }

    void count(String name, long squares) {
        put(name, Long.bitCount(squares));
    }

    /** One input for each of the lowest {@code width} bits. */
    void bits(String name, int width, long bits) {
        for (int i = 0; names != null && i < width; i++) {
            names.add(group + "." + name + "." + i);
        }
        for (long rest = bits & ((1L << width) - 1); rest != 0; rest &= rest - 1) {
            set(next + Long.numberOfTrailingZeros(rest), 1);
        }
        next += width;
    }

    void bits(String name, Role role, int width, long bits) {
        bits(names == null ? name : name + "." + role.letter(), width, bits);
    }

    /** As many ones as the value, up to {@code width}. */
    void steps(String name, int width, int value) {
        bits(name, width, (1L << Math.max(0, Math.min(width, value))) - 1);
    }

    char[] entries() {
        return Arrays.copyOf(entries, size);
    }

    private void set(int index, int value) {
        if (value > 0) {
            entries[size++] = (char) ((index << VALUE_BITS) | Math.min(value, MAX_VALUE));
        }
    }
}
