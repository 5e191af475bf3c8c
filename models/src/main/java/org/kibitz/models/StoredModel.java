package org.kibitz.models;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.Json;
import org.kibitz.models.network.Weights;
import org.kibitz.models.trees.Forest;
import org.kibitz.models.trees.inputs.Book;

/** The files of one model. Whatever is wrong with them is a {@link ModelException}. */
public final class StoredModel {
    public static final String BOOK = "book.bin.gz";
    public static final String CALIBRATION = "calibration.json";

    private final ModelFiles files;
    private final String model;

    /** Turns a file into a value. */
    public interface Reader<T> {
        T read(InputStream in) throws IOException;
    }

    /** Checks that the model's card lists exactly these inputs. */
    public StoredModel(ModelFiles files, String model, int format, List<String> inputs) {
        this.files = files;
        this.model = model;
        check(ModelCard.FILE, files.card(model, format).features(), inputs);
    }

    public static String fileOf(String forest) {
        return forest + ".txt.gz";
    }

    public Forest forest(String name, List<String> inputs) {
        Forest forest = read(fileOf(name), in -> {
            try (InputStream text = new GZIPInputStream(in)) {
                return Forest.parse(new String(text.readAllBytes(), StandardCharsets.UTF_8));
            }
        });
        check(fileOf(name), forest.inputs(), inputs);
        return forest;
    }

    /** Builds something from the model's {@link Weights}. */
    public <T> T weights(Function<Weights, T> builder) {
        return read(Weights.FILE, in -> builder.apply(Weights.read(in)));
    }

    public Book book() {
        return read(BOOK, Book::read);
    }

    public <T> T calibration(Class<T> type) {
        return read(CALIBRATION, in -> Json.read(in.readAllBytes(), type));
    }

    /** Any other file of the model. */
    public <T> T read(String file, Reader<T> reader) {
        try (InputStream in = files.open(model, file)) {
            return reader.read(in);
        } catch (NoSuchFileException e) {
            throw new ModelException("The " + model + " model has no " + file + ".", e);
        } catch (IOException | RuntimeException e) {
            String cause = requireNonNullElse(e.getMessage(), "it is cut short");
            throw new ModelException("Cannot read the " + model + " model's " + file + ": " + cause, e);
        }
    }

    private void check(String file, @Nullable List<String> listed, List<String> expected) {
        List<String> found = requireNonNullElse(listed, List.of());
        for (int i = 0; i < Math.max(found.size(), expected.size()); i++) {
            String has = i < found.size() ? found.get(i) : "nothing";
            String needs = i < expected.size() ? expected.get(i) : "nothing";
            if (!needs.equals(has)) {
                throw new ModelException("The " + model + " model's " + file + " has " + has + " as input " + (i + 1)
                        + ", where this Kibitz gives " + needs + ". Train it again with: kibitz train " + model);
            }
        }
    }
}
