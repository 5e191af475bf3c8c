package org.kibitz.cli.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.messaging.Retention;

class DataFolderTest {
    @TempDir
    Path folder;

    @Test
    void aSecondOwnerIsRefusedUntilTheFirstLetsGo() throws IOException {
        DataFolder first = DataFolder.open(folder);
        assertThatThrownBy(() -> DataFolder.open(folder)).hasMessageStartingWith("Another Kibitz is using");
        first.close();
        DataFolder.open(folder).close();
        assertThat(folder.resolve("format")).hasContent("2");
    }

    @Test
    void aFolderOfTheFirstFormatIsMarkedSoThatItsReleaseRefusesIt() throws IOException {
        Files.writeString(folder.resolve("format"), "1\n");
        DataFolder.open(folder).close();
        assertThat(folder.resolve("format")).hasContent("2");
    }

    @Test
    void aNewerFormatIsRefusedAndLeftAsItIs() throws IOException {
        Files.writeString(folder.resolve("format"), "3\n");
        assertThatThrownBy(() -> DataFolder.open(folder)).hasMessageContaining("has format 3");
        assertThat(folder.resolve("format")).hasContent("3");
    }

    @Test
    void aRetentionHoldsUntilAnotherIsChosen() throws IOException {
        List<Optional<Duration>> used = new ArrayList<>();
        for (String given : List.of("", "90d", "", "30d", "")) {
            try (DataFolder open = DataFolder.open(folder)) {
                used.add(open.retention(given.isEmpty() ? Optional.empty() : Optional.of(Retention.parse(given))));
            }
        }
        assertThat(used)
                .extracting(time -> time.map(Duration::toDays).orElse(0L))
                .containsExactly(0L, 90L, 90L, 30L, 30L);
    }

    @Test
    void aTemporaryFolderLeavesNothingBehind() throws IOException {
        DataFolder temporary = DataFolder.temporary();
        Path state = Files.createDirectories(temporary.resolve("state"));
        temporary.close();
        assertThat(state.getParent()).doesNotExist();
    }
}
