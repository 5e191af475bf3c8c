package org.kibitz.events;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the public is shown in place of a source's name, which can be a path on the server or the address of a feed
 * that has no delay. Topics and stored games keep the name, and a label is looked up as a game is shown. Thread-safe.
 */
public final class SourceLabels {
    private record Kind(String label, Pattern names) {
        Kind(String label, String names) {
            this(label, Pattern.compile(names, Pattern.CASE_INSENSITIVE));
        }
    }

    /** The first whose pattern begins a name is its kind. */
    private static final List<Kind> KINDS = List.of(
            new Kind("watch", "watch:"),
            new Kind("lichess", "https://lichess\\.org/"),
            new Kind("livechess", "https://view\\.livechesscloud\\.com/"),
            new Kind("web", "[a-z][a-z0-9+.-]+://"),
            new Kind("file", "[/\\\\]|[a-z]:[/\\\\]|(?:~|\\.\\.?)[/\\\\]"));

    private final Map<String, String> chosen = new ConcurrentHashMap<>();

    /**
     * The kind of a source that is named by a path or an address, else the name itself. No digest tells two of a kind
     * apart, since a guess at the name could be checked against it.
     */
    public static String byDefault(String name) {
        for (Kind kind : KINDS) {
            if (kind.names().matcher(name).lookingAt()) {
                return kind.label();
            }
        }
        return name;
    }

    /** Takes the operator's label for a source, or null for none. Returns whether the source now shows another. */
    public boolean set(String name, @Nullable String label) {
        String before = of(name);
        if (label == null || label.isBlank()) {
            chosen.remove(name);
        } else {
            chosen.put(name, label);
        }
        return !before.equals(of(name));
    }

    public String of(String name) {
        String label = chosen.get(name);
        return label != null ? label : byDefault(name);
    }

    /** Whether a filter by source, which may give a name or a label in any case, admits the source of this name. */
    public boolean matches(String wanted, @Nullable String name) {
        return name != null && (wanted.equalsIgnoreCase(name) || wanted.equalsIgnoreCase(of(name)));
    }

    /** Whether a filter may admit sources of other names than its own text, so that an index of names is no help. */
    public boolean isLabel(String wanted) {
        return KINDS.stream().map(Kind::label).anyMatch(wanted::equalsIgnoreCase)
                || chosen.values().stream().anyMatch(wanted::equalsIgnoreCase);
    }
}
