package org.kibitz.ingest;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** A source as a user names it. {@code toString()} gives what {@link #parse} reads, from any working folder. */
public sealed interface SourceSpec {
    /** The games that come with Kibitz. */
    record Samples() implements SourceSpec {
        @Override
        public String toString() {
            return "samples:";
        }
    }

    /** A PGN file to replay, compressed or not. */
    record File(Path path) implements SourceSpec {
        /** Two letters at least, since one is a Windows drive. */
        private static final Pattern SCHEME = Pattern.compile("[A-Za-z]{2,}:");

        private static File named(String text) {
            Path path;
            try {
                path = Path.of(text);
            } catch (InvalidPathException e) {
                throw new IllegalArgumentException(text + ": not a file's name: " + e.getReason(), e);
            }
            if (!Files.exists(path)) {
                // Only the scheme is repeated, since the rest of an address may hold a password.
                throw new IllegalArgumentException(
                        SCHEME.matcher(text).lookingAt()
                                ? text.substring(0, text.indexOf(':') + 1)
                                        + " is not a kind of source; give a PGN file or samples:"
                                : text + ": no such file");
            }
            if (Files.isDirectory(path)) {
                throw new IllegalArgumentException(text + ": is a folder; name the PGN files in it");
            }
            if (!Files.isReadable(path)) {
                throw new IllegalArgumentException(text + ": permission denied");
            }
            return new File(path.toAbsolutePath());
        }

        @Override
        public String toString() {
            return path.toString();
        }
    }

    /** @throws IllegalArgumentException with one line for the user, also if a file is missing */
    static SourceSpec parse(String text) {
        if (text.isBlank()) {
            throw new IllegalArgumentException("a source cannot be empty");
        }
        return text.equals("samples:") ? new Samples() : File.named(text);
    }
}
