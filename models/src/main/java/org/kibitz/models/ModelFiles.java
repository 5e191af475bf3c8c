package org.kibitz.models;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.BadJsonException;
import org.kibitz.events.Json;

/** Where models are read from: one folder per model, with its card and its weights. */
public final class ModelFiles {
    private final @Nullable Path folder;

    private ModelFiles(@Nullable Path folder) {
        this.folder = folder;
    }

    public static ModelFiles shipped() {
        return new ModelFiles(null);
    }

    /** The models in a folder that {@code kibitz train} wrote, and the shipped ones for any that it lacks. */
    public static ModelFiles in(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new ModelException("There is no folder of models at " + folder + ".");
        }
        return new ModelFiles(folder);
    }

    public static ModelFiles of(Optional<Path> folder) {
        return folder.map(ModelFiles::in).orElseGet(ModelFiles::shipped);
    }

    /** The caller closes the stream. */
    public InputStream open(String model, String file) throws IOException {
        if (folder != null && Files.isDirectory(folder.resolve(model))) {
            return Files.newInputStream(folder.resolve(model).resolve(file));
        }
        InputStream shipped = ModelFiles.class.getResourceAsStream("/kibitz-models/" + model + "/" + file);
        if (shipped == null) {
            throw new NoSuchFileException(model + "/" + file);
        }
        return shipped;
    }

    /** Reads a model's card, and refuses any other format than the one given. */
    public ModelCard card(String model, int format) {
        ModelCard card;
        try (InputStream in = open(model, ModelCard.FILE)) {
            card = Json.read(in.readAllBytes(), ModelCard.class);
        } catch (IOException | BadJsonException e) {
            throw new ModelException(
                    "Cannot read the " + model + " model's " + ModelCard.FILE + ": " + e.getMessage(), e);
        }
        if (card.format() > format) {
            throw new ModelException("The " + model + " model has format " + card.format() + ", and this Kibitz reads "
                    + format + ". Upgrade Kibitz.");
        }
        if (card.format() < format) {
            throw new ModelException(
                    "The " + model + " model in " + folder + " was trained by an earlier Kibitz, and this"
                            + " one cannot read it. Train it again with: kibitz train " + model
                            + ". Or remove its folder to use the shipped one.");
        }
        return card;
    }
}
