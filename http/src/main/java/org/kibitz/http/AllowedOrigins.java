package org.kibitz.http;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * Which web pages may call this server: its own, and those of the listed origins, such as {@code https://club.example}.
 *
 * @param readers can hold {@code *} for all
 */
public record AllowedOrigins(Set<String> readers, Set<String> writers) {
    private static final Pattern LOOPBACK_HOST = Pattern.compile(
            "(([a-z0-9-]+\\.)?localhost|127(\\.[0-9]{1,3}){3}|\\[::1])(:[0-9]+)?", Pattern.CASE_INSENSITIVE);

    /**
     * @param host the request's Host header
     * @param overLoopback whether the request came in on a loopback address. With DNS rebinding any site can reach that
     *     under its own name, so only a loopback name counts as this server's then.
     */
    AccessLevel level(String origin, String host, boolean overLoopback) {
        boolean same = origin.equalsIgnoreCase("http://" + host) || origin.equalsIgnoreCase("https://" + host);
        if (writers.stream().anyMatch(origin::equalsIgnoreCase) || (same && (!overLoopback || isLoopback(host)))) {
            return AccessLevel.WRITE;
        }
        boolean reads = readers.contains("*") || readers.stream().anyMatch(origin::equalsIgnoreCase);
        return reads ? AccessLevel.READ : AccessLevel.NONE;
    }

    static boolean isLoopback(String host) {
        return LOOPBACK_HOST.matcher(host).matches();
    }
}
