package org.kibitz.dashboard.view;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Game;
import org.kibitz.dashboard.TimeTrouble;

/**
 * The game object as HTTP gives it to one viewer.
 *
 * @param last the newest ply's record as JSON
 * @param alerts how many stand
 * @param stale whether it has no result, and has been silent far past its clock
 * @param review null for a game that goes on, and where no review has begun or can begin
 */
public record ShownGame(
        @JsonUnwrapped @JsonIgnoreProperties("last") Game game,
        int excitement,
        TimeTrouble timeTrouble,
        int alerts,
        long delayMs,
        boolean hidden,
        boolean stale,
        @Nullable ReviewProgress review,
        @JsonRawValue @Nullable String last) {}
