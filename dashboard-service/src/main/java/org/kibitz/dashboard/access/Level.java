package org.kibitz.dashboard.access;

/** What a caller may do, in rising order. */
public enum Level {
    NONE,
    READ,
    WRITE,
    OPERATOR;

    public boolean covers(Level needed) {
        return compareTo(needed) >= 0;
    }
}
