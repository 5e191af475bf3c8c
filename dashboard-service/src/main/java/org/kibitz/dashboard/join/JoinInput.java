package org.kibitz.dashboard.join;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import org.kibitz.events.DeepEval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.Json;
import org.kibitz.events.Message;

/** What the dashboard's stage reads: a game event, or a deep result, whose {@code kind} is that of a move too. */
public record JoinInput(Message message) implements Message {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static JoinInput of(JsonNode json) {
        Class<? extends Message> type = json.hasNonNull("deep") && !json.has("san") ? DeepEval.class : GameEvent.class;
        try {
            Message message = Json.mapper().treeToValue(json, type);
            return new JoinInput(message);
        } catch (JsonProcessingException e) {
            // Fails as well, with a message that names the field.
            return new JoinInput(Json.read(Json.write(json), type));
        }
    }

    @Override
    public String messageKey() {
        return message.messageKey();
    }

    @Override
    public String messageId() {
        return message.messageId();
    }

    @Override
    public String messageType() {
        return message.messageType();
    }
}
