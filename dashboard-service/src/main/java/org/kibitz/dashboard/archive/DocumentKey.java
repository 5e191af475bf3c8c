package org.kibitz.dashboard.archive;

import static java.util.Objects.requireNonNullElse;

import org.kibitz.events.Alert;
import org.kibitz.events.GameEvent;

/**
 * Names the JSON of one event, deep result or version of an alert, in memory and in the database alike.
 *
 * @param gameId {@link #NO_GAME} for an alert about a source
 * @param version a deep result's rank, or an alert's renewal or {@link #WITHDRAWN}
 */
public record DocumentKey(DocumentKind kind, String gameId, long seq, String alertId, long version) {
    public static final String NO_GAME = "";
    public static final long WITHDRAWN = Long.MAX_VALUE;

    public static DocumentKey event(DocumentKind kind, String gameId, long seq) {
        return new DocumentKey(kind, gameId, seq, "", 0);
    }

    public static DocumentKey deep(String gameId, long seq, long rank) {
        return new DocumentKey(DocumentKind.DEEP, gameId, seq, "", rank);
    }

    public static DocumentKey alert(String gameId, String alertId, long version) {
        return new DocumentKey(DocumentKind.ALERT, gameId, 0, alertId, version);
    }

    static DocumentKey of(Object message) {
        if (message instanceof GameEvent event) {
            return event(DocumentKind.of(event), event.gameId(), event.seq());
        }
        if (message instanceof DeepChange result) {
            return deep(result.gameId(), result.seq(), result.deep().rank());
        }
        Alert alert = (Alert) message;
        long version = alert.withdrawn() ? WITHDRAWN : alert.renewal();
        return alert(requireNonNullElse(alert.gameId(), NO_GAME), Sql.key(alert.id()), version);
    }
}
