package org.kibitz.ingest.web;

import java.net.URI;
import java.util.Locale;
import org.kibitz.events.GameIds;

/** Takes web addresses apart without letting a password or a key into any message. */
public final class Urls {
    private static final int HIGHEST_PORT = 65_535;

    private Urls() {}

    /** Whether a request can be sent there. */
    public static boolean usable(URI address) {
        return address.getHost() != null
                && address.getPort() <= HIGHEST_PORT
                && ("http".equalsIgnoreCase(address.getScheme()) || "https".equalsIgnoreCase(address.getScheme()));
    }

    /** For the operator. A digest stands for the query, which may hold a key but also tells two files apart. */
    public static String withoutSecrets(URI address) {
        String query = address.getRawQuery();
        return origin(address)
                + address.getRawPath()
                + (query == null ? "" : "?~" + GameIds.digest(query).substring(0, 8));
    }

    /** With the port, if it has one. */
    public static String host(URI address) {
        return address.getHost().toLowerCase(Locale.ROOT) + (address.getPort() < 0 ? "" : ":" + address.getPort());
    }

    static String origin(URI address) {
        return address.getScheme().toLowerCase(Locale.ROOT) + "://" + host(address);
    }

    static URI withoutUser(URI address) {
        String query = address.getRawQuery();
        return URI.create(origin(address) + address.getRawPath() + (query == null ? "" : "?" + query));
    }
}
