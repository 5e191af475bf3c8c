package org.kibitz.dashboard.channel;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Parameters;
import org.kibitz.events.Json;

/**
 * What an overlay shows, under a name.
 *
 * @param follow as {@link Follow#parse} reads it
 * @param delay in seconds
 */
public record Channel(
        String name,
        String follow,
        @Nullable String source,
        @Nullable String event,
        List<String> widgets,
        Map<String, String> options,
        double delay) {

    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_-]{1,64}");
    private static final int MAX_BYTES = 16_384;
    private static final Set<String> FIELDS =
            Set.of("name", "follow", "source", "event", "widgets", "options", "delay", "gameId", "kind");

    public Channel {
        checkName(name);
        follow = follow == null || follow.isEmpty() ? Follow.EXCITING : follow;
        Follow.parse(follow);
        source = source == null || source.isEmpty() ? null : source;
        event = event == null || event.isEmpty() ? null : event;
        widgets = widgets == null ? List.of() : widgets;
        options = options == null ? Map.of() : options;
        if (Stream.concat(widgets.stream(), options.values().stream()).anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException("widgets and options cannot hold a null");
        }
        Parameters.delayOf(delay);
    }

    /**
     * Reads a request's body. An unknown field is refused, since a misspelt delay would put a game on air early.
     *
     * @throws IllegalArgumentException naming the cause
     */
    public static Channel parse(String name, byte @Nullable [] json) {
        if (json != null && json.length > MAX_BYTES) {
            throw new IllegalArgumentException("a channel can have at most " + MAX_BYTES + " bytes");
        }
        if (!(Json.read(json, JsonNode.class) instanceof ObjectNode fields)) {
            throw new IllegalArgumentException("a channel is one JSON object");
        }
        fields.fieldNames().forEachRemaining(field -> {
            if (!FIELDS.contains(field)) {
                throw new IllegalArgumentException("a channel has no field " + field);
            }
        });
        return Json.read(Json.write(fields.put("name", name)), Channel.class);
    }

    public static String checkName(@Nullable String name) {
        if (name == null || !NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("a channel's name has 1 to 64 letters, digits, - or _, not " + name);
        }
        return name;
    }
}
