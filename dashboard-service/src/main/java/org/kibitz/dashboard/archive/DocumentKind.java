package org.kibitz.dashboard.archive;

import java.util.Locale;
import org.kibitz.events.GameEvent;
import org.kibitz.events.PlyRecord;

/** The kinds of document that the archive holds of a game. */
public enum DocumentKind {
    START,
    HEADER,
    MOVE,
    REWIND,
    FINISH,
    DEEP,
    ALERT;

    private final String word = name().toLowerCase(Locale.ROOT);

    public static DocumentKind of(GameEvent event) {
        return event instanceof PlyRecord ? MOVE : valueOf(event.messageType().toUpperCase(Locale.ROOT));
    }

    /** As the event stream names it. */
    public String word() {
        return word;
    }
}
