package org.kibitz.events;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceLabelsTest {
    private static final String FOLDER = "watch:/home/ann/livechess";

    private final SourceLabels labels = new SourceLabels();

    @ParameterizedTest
    @CsvSource({
        "/home/ann/round 1.pgn, file",
        "C:\\Users\\ann\\round1.pgn, file",
        "\\\\nas\\chess\\round1.pgn, file",
        "../round1.pgn, file",
        "watch:/mnt/livechess, watch",
        "https://club.example:8443/unlisted/live.pgn?~0a1b2c3d, web",
        "https://lichess.org.example/live.pgn, web",
        "https://lichess.org/broadcast/-/-/AjqSsU1w, lichess",
        "https://view.livechesscloud.com/#0123abcd-0000-4000-8000-0123456789ab/3, livechess",
        "lichess:tv/blitz, lichess:tv/blitz",
        "chesscom:ann, chesscom:ann",
        "samples:, samples:",
        "club/hall, club/hall"
    })
    void aDefaultLabelHasNoPartOfAPathOrAnAddress(String name, String label) {
        assertThat(labels.of(name)).isEqualTo(label);
    }

    @Test
    void theOperatorsLabelHoldsUntilItIsCleared() {
        assertThat(labels.set(FOLDER, "Main hall")).isTrue();
        assertThat(labels.set(FOLDER, "Main hall")).isFalse();
        assertThat(labels.of(FOLDER)).isEqualTo("Main hall");
        assertThat(labels.set(FOLDER, null)).isTrue();
        assertThat(labels.of(FOLDER)).isEqualTo("watch");
    }

    @Test
    void aFilterFindsASourceByItsNameOrItsLabel() {
        labels.set(FOLDER, "Main hall");
        assertThat(labels.matches(FOLDER, FOLDER)).isTrue();
        assertThat(labels.matches("main HALL", FOLDER)).isTrue();
        assertThat(labels.matches("watch", "watch:/other")).isTrue();
        assertThat(labels.matches(FOLDER, "watch:/other")).isFalse();
        assertThat(labels.matches("watch", null)).isFalse();
        assertThat(labels.isLabel("main hall")).isTrue();
        assertThat(labels.isLabel("Watch")).isTrue();
        assertThat(labels.isLabel(FOLDER)).isFalse();
    }
}
