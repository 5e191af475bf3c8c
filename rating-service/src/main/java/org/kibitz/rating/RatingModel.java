package org.kibitz.rating;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.stream.Stream;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.StoredModel;
import org.kibitz.models.trees.Row;
import org.kibitz.models.trees.inputs.Book;
import org.kibitz.rating.move.Jury;
import org.kibitz.rating.move.MoveInput;
import org.kibitz.rating.move.MoveReader;

/** Networks score every move by how strong its player looks, and the calibration turns the pooled scores into ratings. */
public record RatingModel(Book book, Jury jury, Calibration calibration) {
    public static final String NAME = "rating";
    public static final int FORMAT = 2;

    /** Every input, as the card lists them. */
    public static final List<String> INPUTS = Stream.of(
                    Row.names(MoveInput.class).stream().map(name -> "move." + name),
                    Stream.of("move.from", "move.to", "move.board"),
                    Row.names(Term.class).stream().map(name -> "game." + name))
            .flatMap(names -> names)
            .toList();

    /** @throws ModelException naming the file that cannot be used */
    public static RatingModel load(ModelFiles models) {
        StoredModel files = new StoredModel(models, NAME, FORMAT, INPUTS);
        try (InputStream networks = models.open(NAME, Jury.FILE)) {
            return new RatingModel(files.book(), Jury.read(networks), files.calibration(Calibration.class));
        } catch (NoSuchFileException e) {
            throw new ModelException("The rating model has no " + Jury.FILE + ".", e);
        } catch (IOException | IllegalArgumentException e) {
            String cause = requireNonNullElse(e.getMessage(), "it is cut short");
            throw new ModelException("Cannot read the rating model's " + Jury.FILE + ": " + cause, e);
        }
    }

    public MoveReader reader() {
        return new MoveReader(book, jury.coder(), calibration.difficulty());
    }
}
