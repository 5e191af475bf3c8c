package org.kibitz.events;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Instant;

/** What passes down the game topics, in order within each game. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Start.class, name = "start"),
    @JsonSubTypes.Type(value = Header.class, name = "header"),
    @JsonSubTypes.Type(value = PlyRecord.class, name = "move"),
    @JsonSubTypes.Type(value = Rewind.class, name = "rewind"),
    @JsonSubTypes.Type(value = Finish.class, name = "finish")
})
public sealed interface GameEvent extends Message permits Start, Header, PlyRecord, Rewind, Finish {
    String gameId();

    /** Starts at 0 and rises with each correction. */
    int revision();

    /** Only grows within a game, even if the game expires and comes back. Every later service copies it. */
    long seq();

    Mode mode();

    Instant receivedAt();

    @Override
    default String messageKey() {
        return gameId();
    }

    @Override
    default String messageId() {
        return gameId() + ":" + seq();
    }
}
