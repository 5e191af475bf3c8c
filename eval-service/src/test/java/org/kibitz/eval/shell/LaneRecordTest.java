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

class LaneRecordTest {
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
        byte[] value = mode == null
                ? "{}".getBytes(UTF_8)
                : Json.write(new Finish("game", 0, 1, mode, LaneFixture.NOW, "1-0", null));
        var record = new LaneFixture().write(value, header, LaneFixture.NOW);
        assertThat(Arrays.stream(Mode.values()).filter(each -> LaneRecord.read(record, each) != null))
                .containsExactly(lane);
        assertThat(LaneRecord.read(record, lane).fault()).isEqualTo(fault);
        assertThat(LaneRecord.read(record, lane).event() == null).isEqualTo(!fault.isEmpty());
    }

    @Test
    void aWriterWhoseClockIsAheadBuysNoExtraPatience() {
        LaneRecord item =
                LaneRecord.read(new LaneFixture().write(null, null, LaneFixture.NOW.plusSeconds(60)), Mode.BACKFILL);
        assertThat(item.age(LaneFixture.NOW.toEpochMilli())).isEqualTo(Duration.ZERO);
    }
}
