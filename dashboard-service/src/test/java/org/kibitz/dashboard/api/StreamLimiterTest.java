package org.kibitz.dashboard.api;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.kibitz.http.AccessLevel;

class StreamLimiterTest {
    private static void assertFull(StreamLimiter limiter, AccessLevel level) {
        assertThatThrownBy(() -> limiter.acquire(level))
                .hasMessageContaining("max-streams")
                .hasFieldOrPropertyWithValue("status", 503);
    }

    @Test
    void aReaderPastTheLimitIsRefusedUntilAnotherLeaves() {
        StreamLimiter limiter = new StreamLimiter(2);
        limiter.acquire(AccessLevel.READ);
        limiter.acquire(AccessLevel.READ);
        assertFull(limiter, AccessLevel.READ);
        limiter.release(AccessLevel.READ);
        limiter.acquire(AccessLevel.READ);
        assertFull(limiter, AccessLevel.READ);
    }

    @Test
    void readersLeaveTheOperatorRoom() {
        StreamLimiter limiter = new StreamLimiter(2);
        limiter.acquire(AccessLevel.READ);
        limiter.acquire(AccessLevel.READ);
        limiter.acquire(AccessLevel.WRITE);
        limiter.acquire(AccessLevel.OPERATOR);
        assertFull(limiter, AccessLevel.OPERATOR);
    }

    @Test
    void aLimitTooLowForOnePageIsRefused() {
        assertThatThrownBy(() -> new StreamLimiter(1)).hasMessageContaining("at least 2");
    }
}
