package org.kibitz.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.events.Json;

class ModelFilesTest {
    @Test
    void anotherFormatIsRefusedByName(@TempDir Path folder) throws IOException {
        ModelCard card = new ModelCard("toy", 2, "none", List.of(), List.of("x"), null, null, 1, Map.of("error", 0.5));
        Files.write(Files.createDirectory(folder.resolve("toy")).resolve(ModelCard.FILE), Json.write(card));
        assertThat(ModelFiles.in(folder).card("toy", 2)).isEqualTo(card);
        assertThatThrownBy(() -> ModelFiles.in(folder).card("toy", 1)).hasMessageContaining("toy model has format 2");
        assertThatThrownBy(() -> ModelFiles.in(folder).card("toy", 3))
                .hasMessageContaining("Train it again with: kibitz train toy");
    }

    @Test
    void aMissingFolderOrCardIsNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> ModelFiles.in(folder.resolve("none"))).hasMessageContaining("no folder of models");
        assertThatThrownBy(() -> ModelFiles.in(folder).card("toy", 1)).hasMessageContaining("toy/card.json");
    }
}
