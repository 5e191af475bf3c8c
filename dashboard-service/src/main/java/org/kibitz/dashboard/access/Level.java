package org.kibitz.dashboard.access;

import java.util.Set;

/** What a caller may do, in rising order. */
public enum Level {
    NONE,
    READ,
    WRITE,
    OPERATOR;

    /** These use the engine, or show addresses, paths and undelayed moves. */
    private static final Set<String> PRIVATE =
            Set.of("sources", "positions", "pins", "engine", "play", "hidden", "deleted", "operations");

    private static final Set<String> OPEN = Set.of("access", "schemas", "asyncapi");

    /**
     * The level that a request needs.
     *
     * @param path with its dot segments resolved and its letters decoded
     */
    public static Level needed(boolean writes, String path) {
        String[] parts = parts(path);
        String area = parts.length > 1 ? parts[1] : "";
        boolean api = parts[0].equals("api");
        if (api && area.equals("reviews")) {
            return OPERATOR;
        }
        if (writes || (api && PRIVATE.contains(area))) {
            return WRITE;
        }
        return (api && !OPEN.contains(area)) || (parts[0].equals("q") && area.equals("metrics")) ? READ : NONE;
    }

    public boolean covers(Level needed) {
        return compareTo(needed) >= 0;
    }

    /** Whether the path is {@code /api/AREA} or under it, however it is spelled. */
    public static boolean within(String area, String path) {
        String[] parts = parts(path);
        return parts.length > 1 && parts[0].equals("api") && parts[1].equals(area);
    }

    private static String[] parts(String path) {
        return path.replaceAll(";[^/]*", "").replaceFirst("^/+", "").split("/+", 3);
    }
}
