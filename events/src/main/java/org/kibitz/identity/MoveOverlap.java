package org.kibitz.identity;

/** How much the moves of a known game and an offered one have in common, in plies. */
public final class MoveOverlap {
    /** Two games often begin alike for fewer plies than this. */
    static final int FEW = 6;
    /** Only well-known openings are followed this far by two games. */
    static final int OPENING = 20;
    /** Two games that are alike this far are one. */
    static final int CONCLUSIVE = 40;

    private static final int WIDTH = MoveCodes.CHARS_A_PLY;

    private final GameSummary known;
    private final GameSummary offered;
    private final int common;
    private int shared = -1;

    public MoveOverlap(GameSummary known, GameSummary offered) {
        this.known = known;
        this.offered = offered;
        int shorter = Math.min(known.plies(), offered.plies());
        int plies = 0;
        while (plies < shorter && same(plies, plies)) {
            plies++;
        }
        common = plies;
    }

    /** The plies before the first difference. */
    public int common() {
        return common;
    }

    /** Whether one line is the beginning of the other. */
    public boolean agree() {
        return common == Math.min(known.plies(), offered.plies());
    }

    /** Whether the offered line has all of the known one. */
    public boolean continues() {
        return common == known.plies();
    }

    /** Whether the offered line leaves the known one so late that it reads as a takeback. */
    boolean keepsMost() {
        return common >= OPENING || 2 * common >= known.plies();
    }

    /** Whether the lines differ only as they do when a few moves are corrected. */
    boolean similar() {
        int longer = Math.max(known.plies(), offered.plies());
        return 4 * Math.min(known.plies(), offered.plies()) >= 3 * longer && 4 * shared() >= 3 * longer;
    }

    /** Whether each line has many moves that the other lacks, as two games with one opening do. */
    boolean diverge() {
        return common < CONCLUSIVE && !similar() && Math.min(known.plies(), offered.plies()) - shared() >= FEW;
    }

    /** The length of the longest common subsequence, which a wrong or missed move hardly shortens. */
    int shared() {
        if (shared < 0) {
            shared = agree() ? common : common + sharedAfterDifference();
        }
        return shared;
    }

    private int sharedAfterDifference() {
        int[] row = new int[offered.plies() - common + 1];
        for (int i = common; i < known.plies(); i++) {
            int diagonal = 0;
            for (int j = 1; j < row.length; j++) {
                int above = row[j];
                row[j] = same(i, common + j - 1) ? diagonal + 1 : Math.max(above, row[j - 1]);
                diagonal = above;
            }
        }
        return row[row.length - 1];
    }

    private boolean same(int knownPly, int offeredPly) {
        return known.moves().regionMatches(knownPly * WIDTH, offered.moves(), offeredPly * WIDTH, WIDTH);
    }
}
