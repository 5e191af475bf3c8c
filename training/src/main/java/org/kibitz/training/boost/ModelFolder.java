package org.kibitz.training.boost;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.kibitz.events.Json;
import org.kibitz.models.StoredModel;
import org.kibitz.models.trees.inputs.Book;

/** Writes what {@link StoredModel} reads. */
public final class ModelFolder {
    private ModelFolder() {}

    public static void write(Path folder, Map<String, Trees> forests, Book book, Object calibration)
            throws IOException {
        write(folder, forests);
        book.write(Files.newOutputStream(folder.resolve(StoredModel.BOOK)));
        String json = Json.mapper().writerWithDefaultPrettyPrinter().writeValueAsString(calibration);
        Files.writeString(folder.resolve(StoredModel.CALIBRATION), json + "\n");
    }

    public static void write(Path folder, Map<String, Trees> forests) throws IOException {
        for (Map.Entry<String, Trees> forest : forests.entrySet()) {
            Path file = folder.resolve(StoredModel.fileOf(forest.getKey()));
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
                out.write(forest.getValue().text().getBytes(StandardCharsets.UTF_8));
            }
        }
    }
}
