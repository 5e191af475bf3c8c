package org.kibitz.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
    @ParameterizedTest
    @CsvSource({"1,1", "0.5,0.5", ".25,0.25", "600,600", "0.000000001,0.000000001", "MAX,max"})
    void aSpeedIsWrittenAsItIsRead(String text, String written) {
        assertThat(Speed.parse(text)).hasToString(written).isEqualTo(Speed.parse(written));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "0.0", "-1", "fast", "NaN", "Infinity", "1e3", "2d"})
    void anythingElseIsNoSpeed(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Speed.parse(text)).withMessageContaining("or max");
    }

    @Test
    void aSourceIsWrittenAsItIsRead(@TempDir Path folder) throws Exception {
        Path file = Files.createFile(folder.resolve("round 1.pgn"));
        assertThat(SourceSpec.parse(file.toString())).hasToString(file.toString());
        assertThat(SourceSpec.parse("samples:")).hasToString("samples:");
    }

    @Test
    void aSourceThatCannotBeReadSaysWhy(@TempDir Path folder) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SourceSpec.parse("absent.pgn"))
                .withMessage("absent.pgn: no such file");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SourceSpec.parse(folder.toString()))
                .withMessageContaining("is a folder");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SourceSpec.parse("gopher:user:secret"))
                .withMessageStartingWith("gopher: is not a kind of source")
                .withMessageNotContaining("secret");
    }
}
