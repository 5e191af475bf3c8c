package org.kibitz.cli;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.pgn.Encodings;
import picocli.CommandLine.Option;

/** {@code --encoding}, as a Picocli mixin for the commands that read PGN files. */
public final class EncodingOption {
    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of PGN that is not UTF-8 or UTF-16, such as windows-1250 (default: a guess).")
    @Nullable
    String name;

    /**
     * Null if none is named.
     *
     * @throws IllegalArgumentException for an unknown name
     */
    public @Nullable Charset charset() {
        return name == null ? null : Encodings.named(name);
    }
}
