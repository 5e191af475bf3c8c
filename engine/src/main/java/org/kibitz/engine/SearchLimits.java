package org.kibitz.engine;

/**
 * How far to search a position. The search doubles its nodes, with the hash table kept, until the score has settled.
 *
 * @param firstNodes the first step; there is at least one more unless it is also the last
 * @param lines how many of the best moves get a score
 */
public record SearchLimits(int firstNodes, int maxNodes, int lines) {
    /** The search that the models are trained on. */
    public static final SearchLimits PROBE = new SearchLimits(Probe.NODES, Probe.NODES, 2);

    public SearchLimits {
        if (firstNodes < 1 || maxNodes < firstNodes || lines < 1) {
            throw new IllegalArgumentException("A search needs a line, and a first step within its limit.");
        }
    }
}
