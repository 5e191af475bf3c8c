package org.kibitz.rating.move;

/** What is known of a move with no clock and no engine, each scaled to about -1 to 1. Most is from the human-move model. */
public enum MoveInput {
    STRENGTH_ONLINE,
    STRENGTH_OVER_THE_BOARD,
    /** At the middle level. */
    LOG_LIKELIHOOD,
    LIKELIHOOD,
    /** How much likelier the move is at the middle level than at the low one. */
    RISE_FROM_LOW,
    RISE_TO_HIGH,
    ENTROPY,
    /** That this move is a mistake. */
    MISTAKE_LOGIT,
    MISTAKE_RISK,
    /** That a player of the middle level makes a mistake here. */
    POSITION_MISTAKE_LOGIT,
    OVER_THE_BOARD,
    OPENING,
    MOVE_NUMBER,
    MATERIAL,
    MATERIAL_LEAD,
    CAPTURES,
    RECAPTURES,
    EXCHANGE,
    IN_CHECK,
    CHECKS,
    LEGAL_MOVES;

    public static final int COUNT = values().length;
}
