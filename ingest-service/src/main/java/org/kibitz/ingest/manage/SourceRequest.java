package org.kibitz.ingest.manage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.clock.GameClock;
import org.kibitz.chess.clock.Venue;
import org.kibitz.ingest.web.JsonLines;

/** The body of {@code POST /api/sources}. A setting that is left out keeps its value, and null clears it. */
final class SourceRequest {
    private static final List<String> FIELDS =
            List.of("source", "timeControl", "minDelayMs", "label", "replaces", "approvalKey");
    /** Room for the longest list of users that Lichess takes. */
    private static final int LONGEST_SOURCE = 10_000;

    private static final int LONGEST_LABEL = 100;
    private static final long LONGEST_DELAY_MS = Duration.ofDays(1).toMillis();

    private final JsonNode json;

    /** @throws IllegalArgumentException naming the fault, and repeating nothing that may be a password */
    SourceRequest(byte[] body) {
        try {
            json = JsonLines.parse(body);
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "the body must be a JSON object such as {\"source\": \"lichess:tv\"}", e);
        }
        // A misspelt delay must not pass for none.
        json.fieldNames()
                .forEachRemaining(field -> require(
                        FIELDS.contains(field),
                        "there is no field " + field + "; there are " + String.join(", ", FIELDS)));
        require(json.path("source").isTextual(), "source is missing, or is not text");
        require(source().length() <= LONGEST_SOURCE, "source can have at most " + LONGEST_SOURCE + " characters");
        require(source().chars().noneMatch(Character::isISOControl), "source must be one line");
        for (String field : List.of("replaces", "approvalKey")) {
            require(!json.hasNonNull(field) || json.path(field).isTextual(), field + " must be text");
        }
        JsonNode control = json.path("timeControl");
        require(
                !json.hasNonNull("timeControl") || (control.isTextual() && readable(control.asText())),
                "timeControl must be text such as 180+2, 40/5400+30:1800+30 or 90 min + 30 sec");
        JsonNode delay = json.path("minDelayMs");
        boolean whole = delay.isIntegralNumber() && delay.canConvertToLong();
        require(
                !json.hasNonNull("minDelayMs") || (whole && delay.asLong() >= 0 && delay.asLong() <= LONGEST_DELAY_MS),
                "minDelayMs must be a whole number from 0 to " + LONGEST_DELAY_MS);
        JsonNode label = json.path("label");
        require(
                !json.hasNonNull("label") || (label.isTextual() && fitsLabel(label.asText())),
                "label must be one line of 1 to " + LONGEST_LABEL + " characters, or null for the default");
    }

    String source() {
        return json.path("source").asText();
    }

    /** The id or name of the source whose place this one takes. */
    @Nullable
    String replaces() {
        return json.path("replaces").textValue();
    }

    @Nullable
    String approvalKey() {
        return json.path("approvalKey").textValue();
    }

    @Nullable
    String timeControl(@Nullable String old) {
        return text("timeControl", old);
    }

    @Nullable
    String label(@Nullable String old) {
        return text("label", old);
    }

    @Nullable
    Long minDelayMs(@Nullable Long old) {
        if (json.hasNonNull("minDelayMs")) {
            return json.path("minDelayMs").asLong();
        }
        return json.has("minDelayMs") ? null : old;
    }

    private @Nullable String text(String field, @Nullable String old) {
        if (json.hasNonNull(field)) {
            return json.path(field).asText().strip();
        }
        return json.has(field) ? null : old;
    }

    private static boolean fitsLabel(String text) {
        return !text.isBlank() && text.length() <= LONGEST_LABEL && text.chars().noneMatch(Character::isISOControl);
    }

    private static boolean readable(String timeControl) {
        GameClock clock = GameClock.start(timeControl, Venue.BOARD);
        return !clock.readable() || (!clock.guesses().isEmpty() && !clock.inferred());
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
