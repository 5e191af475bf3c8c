package org.kibitz.dashboard.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.kibitz.dashboard.disk.TempDisk;
import org.kibitz.dashboard.rules.Mark;
import org.kibitz.dashboard.rules.Rules;
import org.kibitz.events.Profile;

class EraserTest {
    private static final Profile KID = new Profile("fide:7", 1, "Kid", null, 0, List.of());
    private static final Profile SHY = new Profile("fide:8", 1, "Shy", null, 0, List.of());

    @AutoClose
    private final TempDisk disk = new TempDisk();

    private final Rules rules = new Rules();
    private final Register register = new Register(disk.get());
    private final List<String> erased = new ArrayList<>();
    private final Eraser eraser = new Eraser(rules, register, erased::add);

    @Test
    void aDeletionErasesEveryProfileThatItCoversOnce() {
        register.put(KID);
        register.put(SHY);
        rules.set(Mark.parse("deleted/players/name:kid"), true);
        rules.set(Mark.parse("hidden/players/fide:8"), true);
        eraser.sweep();
        eraser.sweep();
        assertThat(erased).containsExactly("fide:7", "name:kid");
    }

    @Test
    void aDeletedProfileThatIsPublishedAgainIsErasedAgain() {
        rules.set(Mark.parse("deleted/players/fide:7"), true);
        eraser.sweep();
        eraser.check(KID);
        eraser.check(SHY);
        assertThat(erased).containsExactly("fide:7", "fide:7");
    }
}
