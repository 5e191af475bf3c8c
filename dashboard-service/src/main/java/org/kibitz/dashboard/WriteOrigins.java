package org.kibitz.dashboard;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * Which pages may write: this server's own, and those listed.
 *
 * @param listed whole origins, such as {@code https://chess.example.org}
 */
public record WriteOrigins(Set<String> listed) {
    private static final Pattern LOOPBACK_HOST = Pattern.compile(
            "(([a-z0-9-]+\\.)?localhost|127(\\.[0-9]{1,3}){3}|\\[::1])(:[0-9]+)?", Pattern.CASE_INSENSITIVE);

    /**
     * @param host the request's Host header
     * @param overLoopback whether the request came in on a loopback address. Any site can point its own name there,
     *     so that origin and host agree; only a loopback name counts as this server's then.
     */
    public boolean allows(String origin, String host, boolean overLoopback) {
        if (listed.stream().anyMatch(origin::equalsIgnoreCase)) {
            return true;
        }
        boolean same = origin.equalsIgnoreCase("http://" + host) || origin.equalsIgnoreCase("https://" + host);
        return same && (!overLoopback || loopback(host));
    }

    public static boolean loopback(String host) {
        return LOOPBACK_HOST.matcher(host).matches();
    }
}
