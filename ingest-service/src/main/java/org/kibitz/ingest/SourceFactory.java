package org.kibitz.ingest;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import org.kibitz.ingest.replay.Replay;
import org.kibitz.ingest.source.Source;

/**
 * Makes the source that a {@link SourceSpec} names.
 *
 * @param boards how many games of one file are replayed at once
 */
public record SourceFactory(Speed speed, int boards, Timeline time) {
    private static final String SAMPLES = "/kibitz-samples.pgn";

    public SourceFactory {
        if (boards < 1) {
            throw new IllegalArgumentException("a replay needs at least one board, not " + boards);
        }
    }

    public Source create(SourceSpec spec) {
        if (spec instanceof SourceSpec.File file) {
            return new Replay(spec.toString(), () -> Files.newInputStream(file.path()), speed, boards, time);
        }
        if (spec instanceof SourceSpec.Samples) {
            return new Replay("samples", SourceFactory::samples, speed, boards, time);
        }
        throw new IllegalArgumentException("nothing can follow " + spec);
    }

    private static InputStream samples() throws IOException {
        InputStream in = SourceFactory.class.getResourceAsStream(SAMPLES);
        if (in == null) {
            throw new FileNotFoundException("this build lacks " + SAMPLES);
        }
        return in;
    }
}
