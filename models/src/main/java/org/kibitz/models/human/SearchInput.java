package org.kibitz.models.human;

/** What the two small networks read that bring in the search and the clock. One that does not apply is 0. */
public enum SearchInput {
    LEVEL,
    HASTE,
    ENTROPY,
    SEARCHED,
    WIN_PERCENT,
    IMBALANCE,
    GAP,
    GAP_IS_A_MISTAKE,
    SECOND_KNOWN,
    BEST_LOG_CHANCE,
    BEST_CHANCE,
    BEST_MISTAKE_LOGIT,
    SECOND_LOG_CHANCE,
    /** This and the rest are for the chance of a mistake alone. */
    MISTAKE_LOGIT,
    CLOCK_KNOWN,
    TIME_TROUBLE;

    public static final int COUNT = values().length;
}
