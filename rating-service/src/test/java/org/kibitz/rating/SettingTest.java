package org.kibitz.rating;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.events.Clocks;
import org.kibitz.events.GameTags;
import org.kibitz.events.Platform;

class SettingTest {
    @ParameterizedTest
    @CsvSource({
        "BOARD,https://lichess.org/broadcast/x,,OVER_THE_BOARD",
        "LICHESS,,5400000,ONLINE",
        ",Wijk aan Zee,,OVER_THE_BOARD",
        ",St. Louis,,OVER_THE_BOARD",
        ",chess.example.org,5400000,ONLINE",
        ",ICC INT,,ONLINE",
        ",,5400000,OVER_THE_BOARD",
        ",,300000,ONLINE",
        ",,,ONLINE",
        ",Kibitz /play,,AGAINST_COMPUTER"
    })
    void theSettingComesFromPlatformThenSiteThenClock(Platform platform, String site, Long baseMs, Setting setting) {
        GameTags tags = new GameTags(null, null, null, site, null, null, null, null, null, null, platform, null);

        assertThat(Setting.of(tags, new Clocks(null, null, baseMs, null, null, false)))
                .isEqualTo(setting);
    }
}
