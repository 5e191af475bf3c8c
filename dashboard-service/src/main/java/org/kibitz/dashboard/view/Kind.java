package org.kibitz.dashboard.view;

import java.util.Locale;
import org.kibitz.events.GameEvent;
import org.kibitz.events.PlyRecord;

/** What a change is. The codes are stored. */
enum Kind {
    START('s'),
    HEADER('h'),
    MOVE('m'),
    REWIND('r'),
    FINISH('f'),
    DEEP('d'),
    ALERT('a');

    private static final Kind[] ALL = values();

    private final char code;
    private final String word = name().toLowerCase(Locale.ROOT);

    Kind(char code) {
        this.code = code;
    }

    static Kind of(GameEvent event) {
        return event instanceof PlyRecord ? MOVE : valueOf(event.messageType().toUpperCase(Locale.ROOT));
    }

    static Kind of(int code) {
        for (Kind kind : ALL) {
            if (kind.code == code) {
                return kind;
            }
        }
        throw new IllegalStateException("the archive holds a change of the unknown kind " + code);
    }

    int code() {
        return code;
    }

    /** As the event stream names it. */
    String word() {
        return word;
    }
}
