package org.kibitz.cli.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        assertThat(folder.resolve("format")).hasContent("1");
    }

    @Test
    void aNewerFormatIsRefusedAndLeftAsItIs() throws IOException {
        Files.writeString(folder.resolve("format"), "2\n");
        assertThatThrownBy(() -> DataFolder.open(folder)).hasMessageContaining("has format 2");
        assertThat(folder.resolve("format")).hasContent("2");
    }

    @Test
    void aTemporaryFolderLeavesNothingBehind() throws IOException {
        DataFolder temporary = DataFolder.temporary();
        Path state = Files.createDirectories(temporary.state());
        temporary.close();
        assertThat(state.getParent()).doesNotExist();
    }
}
