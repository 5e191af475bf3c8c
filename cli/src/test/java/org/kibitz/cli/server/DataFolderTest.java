package org.kibitz.cli.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
        List<String> used = new ArrayList<>();
        for (String given : List.of("", "90d", "", "30d", "")) {
            try (DataFolder open = DataFolder.open(folder)) {
                used.add(open.remember("retention", Optional.of(given).filter(text -> !text.isEmpty()))
                        .orElse("none"));
            }
        }
        assertThat(used).containsExactly("none", "90d", "90d", "30d", "30d");
    }

    @Test
    void aTemporaryFolderLeavesNothingBehind() throws IOException {
        DataFolder temporary = DataFolder.temporary();
        Path state = Files.createDirectories(temporary.resolve("state"));
        temporary.close();
        assertThat(state.getParent()).doesNotExist();
    }
}
