package org.kibitz.events;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses which of a source's PGN tags are kept beside those that have a field of their own. */
public final class OtherTags {
    /** Holds an {@code Event} that has given way to a broadcast's name. */
    public static final String ORIGINAL_EVENT = "OriginalEvent";

    public static final int MAX_TAGS = 64;
    /** Of all names and values together. */
    public static final int MAX_CHARACTERS = 8_192;

    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9]\\w{0,63}");
    private static final Pattern HAS_FIELD = Pattern.compile("(?i)Event|Site|Date|Round|Board|Result|Termination"
            + "|TimeControl|FEN|SetUp|Variant|Clocks|(White|Black)(|Elo|Title|FideId|Team|Federation)");
    private static final Pattern CHANGES_EACH_MOVE =
            Pattern.compile("(?i)(White|Black)?Clock|PlyCount|CurrentPosition|ReferenceTime");

    private OtherTags() {}

    /** The first tags that fit the limits, in their order; null if there are none. */
    public static @Nullable Map<String, String> of(Map<String, String> tags) {
        Map<String, String> kept = new LinkedHashMap<>();
        int characters = 0;
        for (Map.Entry<String, String> tag : tags.entrySet()) {
            String name = tag.getKey();
            String value = tag.getValue();
            if (value == null || value.isBlank() || !isOther(name)) {
                continue;
            }
            if (kept.size() < MAX_TAGS && characters + name.length() + value.length() <= MAX_CHARACTERS) {
                characters += name.length() + value.length();
                kept.put(name, value);
            }
        }
        return kept.isEmpty() ? null : Collections.unmodifiableMap(kept);
    }

    /** Whether PGN allows a tag this name. */
    public static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }

    private static boolean isOther(String name) {
        return isName(name)
                && !HAS_FIELD.matcher(name).matches()
                && !CHANGES_EACH_MOVE.matcher(name).matches();
    }
}
