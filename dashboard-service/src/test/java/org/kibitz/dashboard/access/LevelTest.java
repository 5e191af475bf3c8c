package org.kibitz.dashboard.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelTest {
    private static final String OPERATOR = "operator-0123456789";
    private static final String READER = "reader-0123456789ab";

    @ParameterizedTest
    @CsvSource({
        "false, /overlay.html, NONE",
        "false, /q/health/ready, NONE",
        "false, /api/schemas/game.json, NONE",
        "false, /q/metrics, READ",
        "false, /api/players/x, READ",
        "false, /api/later-route, READ",
        "false, /api/play, WRITE",
        "false, /api/positions, WRITE",
        "false, /api/sources/hall, WRITE",
        "true, /api/channels/main, WRITE",
        "true, /anything, WRITE",
        "false, /api/reviews, OPERATOR",
        "true, /api/reviews/x, OPERATOR",
        "false, //api;a=b//reviews;c/, OPERATOR"
    })
    void aRouteNeedsItsLevel(boolean writes, String path, Level needed) {
        assertThat(Level.needed(writes, path)).isEqualTo(needed);
    }

    @Test
    void onlyTheTokenMakesAnOperatorAndAReadTokenBindsLoopbackToo() {
        Tokens open = new Tokens(OPERATOR, null);
        assertThat(open.level(null, true)).isEqualTo(Level.WRITE);
        assertThat(open.level(null, false)).isEqualTo(Level.READ);
        assertThat(open.level(OPERATOR, false)).isEqualTo(Level.OPERATOR);
        Tokens closed = new Tokens(OPERATOR, READER);
        assertThat(closed.level(null, true)).isEqualTo(Level.NONE);
        assertThat(closed.level(READER, true)).isEqualTo(Level.READ);
    }

    @Test
    void aWeakTokenIsRefusedAndNotQuoted() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Tokens("secret", null))
                .withMessageNotContaining("secret");
        assertThatIllegalArgumentException().isThrownBy(() -> new Tokens(OPERATOR, OPERATOR));
    }
}
