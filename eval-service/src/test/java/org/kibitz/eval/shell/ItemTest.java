package org.kibitz.eval.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.events.Finish;
import org.kibitz.events.Json;
import org.kibitz.events.Mode;

class ItemTest {
    @ParameterizedTest
    @CsvSource({
        "live, LIVE, LIVE, ''",
        "backfill, BACKFILL, BACKFILL, ''",
        ", LIVE, LIVE, ''",
        ", BACKFILL, BACKFILL, ''",
        "other, LIVE, LIVE, ''",
        "live, BACKFILL, LIVE, ce_mode is live but mode is backfill",
        "backfill, LIVE, BACKFILL, ce_mode is backfill but mode is live",
        "live, , LIVE, kind is missing",
        "backfill, , BACKFILL, kind is missing",
        "other, , BACKFILL, kind is missing",
        ", , BACKFILL, kind is missing"
    })
    void everyRecordGoesDownExactlyOneLane(String header, Mode mode, Mode lane, String fault) {
        byte[] value =
                mode == null ? "{}".getBytes(UTF_8) : Json.write(new Finish("game", 0, 1, mode, Rig.NOW, "1-0", null));
        var record = new Rig().write(value, header, Rig.NOW);
        assertThat(Arrays.stream(Mode.values()).filter(each -> Item.read(record, each) != null))
                .containsExactly(lane);
        assertThat(Item.read(record, lane).fault()).isEqualTo(fault);
        assertThat(Item.read(record, lane).event() == null).isEqualTo(!fault.isEmpty());
    }

    @Test
    void aWriterWhoseClockIsAheadBuysNoExtraPatience() {
        Item item = Item.read(new Rig().write(null, null, Rig.NOW.plusSeconds(60)), Mode.BACKFILL);
        assertThat(item.age(Rig.NOW.toEpochMilli())).isEqualTo(Duration.ZERO);
    }
}
