package org.kibitz.timing.outlook;

/** The clock model's inputs. "Own" is the side that it speaks of. Times are in seconds. */
public enum OutlookInput {
    MOVES,
    TO_MOVE,
    OWN_CLOCK,
    OTHER_CLOCK,
    CLOCK_RATIO,
    CLOCK_SHARE,
    GAME_SECONDS,
    INCREMENT,
    INCREMENT_SHARE,
    OWN_USUAL_SHARE,
    OWN_RECENT_SHARE,
    OTHER_USUAL_SHARE,
    OWN_DRAIN,
    PLAN_KEEPS,
    OWN_RATING,
    RATING_LEAD,
    MATERIAL,
    MATERIAL_LEAD
}
