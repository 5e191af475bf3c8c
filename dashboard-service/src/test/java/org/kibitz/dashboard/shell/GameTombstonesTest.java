package org.kibitz.dashboard.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.kibitz.events.Topic;

class GameTombstonesTest {
    @Test
    void aTombstoneIsWrittenOnceMoreUnlessTheOrderWasWithdrawn() {
        List<String> erased = new ArrayList<>();
        AtomicLong now = new AtomicLong();
        GameTombstones tombstones = new GameTombstones(
                new Upkeep() {
                    @Override
                    public void erase(Topic topic, String key) {
                        erased.add(key);
                    }

                    @Override
                    public void note(String key, Object value) {
                        throw new AssertionError(key);
                    }
                },
                now::get);
        tombstones.write("a");
        tombstones.write("withdrawn");
        tombstones.repeatDue("a"::equals);
        assertThat(erased).containsExactly("a", "withdrawn");
        now.set(GameTombstones.AGAIN_AFTER.toNanos());
        tombstones.repeatDue("a"::equals);
        tombstones.repeatDue("a"::equals);
        assertThat(erased).containsExactly("a", "withdrawn", "a");
    }
}
