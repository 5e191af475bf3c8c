package org.kibitz.training.corpus;

import java.util.Locale;

/** A data file. */
public enum Source {
    LICHESS_CLOCKS("lichess/clocks-train.pgn.zst", "Lichess, CC0"),
    LICHESS_EVALS("lichess/evals-train.pgn.zst", "Lichess, CC0"),
    LICHESS_2013("lichess/moves-2013.pgn.zst", "Lichess, CC0"),
    OTB("otb/train.pgn.zst", "The Week in Chess by Mark Crowther, PGN Mentor and organisers' relays"),
    OTB_CLOCKS("otb/clocks.pgn.zst", "organisers' relays"),
    BROADCAST("broadcasts/lichess-grand-swiss-2025.pgn", "FIDE's relay, with Lichess's scores"),
    BROADCAST_TEST("broadcasts/lichess-candidates-2024.pgn", "FIDE's relay, with Lichess's scores"),
    LICHESS_TEST("lichess/clocks-test.pgn.zst", "Lichess, CC0"),
    LICHESS_EVALS_TEST("lichess/evals-test.pgn.zst", "Lichess, CC0"),
    OTB_TEST("otb/test.pgn.zst", "The Week in Chess by Mark Crowther");

    private final String file;
    private final String credit;

    Source(String file, String credit) {
        this.file = file;
        this.credit = credit;
    }

    /** Within the data folder. */
    public String file() {
        return file;
    }

    /** For a model's card. */
    public String credited() {
        return file + " (" + credit + ")";
    }

    public boolean overTheBoard() {
        return !file.startsWith("lichess/");
    }

    String folder() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
