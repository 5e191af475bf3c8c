package org.kibitz.training.timing;

/** The online games with clocks, within the data folder. */
public final class DataFiles {
    public static final String TRAIN = "lichess/clocks-train.pgn.zst";
    public static final String TEST = "lichess/clocks-test.pgn.zst";

    private DataFiles() {}
}
