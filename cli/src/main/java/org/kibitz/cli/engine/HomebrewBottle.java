package org.kibitz.cli.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.kibitz.engine.HostSystem;

/** Homebrew's build, unpacked and not installed. Homebrew checks its checksum. */
record HomebrewBottle(HostSystem host) implements StockfishSource {
    /** A bottle holds {@code stockfish/VERSION/bin/stockfish}. */
    private static final int PROGRAM_DEPTH = 4;

    @Override
    public String name() {
        return "Homebrew";
    }

    @Override
    public Path fetch(Path folder) throws IOException, InterruptedException {
        ExternalCommand brew = ExternalCommand.named("brew", host);
        ExternalCommand tar = ExternalCommand.named("tar", host);
        brew.run(folder, List.of("fetch", "--force-bottle", "stockfish"));
        String bottle = brew.run(folder, List.of("--cache", "--force-bottle", "stockfish"));
        tar.run(folder, List.of("-xf", bottle));
        try (Stream<Path> files = Files.walk(folder, PROGRAM_DEPTH)) {
            return files.filter(file -> file.endsWith("bin/stockfish"))
                    .findFirst()
                    .orElseThrow(() -> new IOException("the bottle holds no bin/stockfish"));
        }
    }
}
