package org.kibitz.dashboard.view;

import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.Parameters;
import org.kibitz.dashboard.archive.Cursor;
import org.kibitz.events.Alert;

/**
 * Which alerts to list. A null part leaves none out.
 *
 * @param before only those raised before this
 * @param withdrawn whether to list the withdrawn ones too
 */
public record AlertQuery(
        int limit,
        @Nullable Cursor before,
        @Nullable String gameId,
        @Nullable String type,
        boolean withdrawn) {

    public static AlertQuery of(Parameters given) {
        return new AlertQuery(
                given.limit(),
                given.cursor(Cursor::parse),
                given.gameId(),
                given.text("type"),
                given.flag("withdrawn"));
    }

    boolean matches(Alert alert) {
        return (gameId == null || gameId.equals(alert.gameId()))
                && (type == null || type.equals(alert.type()))
                && (withdrawn || !alert.withdrawn());
    }
}
