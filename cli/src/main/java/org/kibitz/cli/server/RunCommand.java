package org.kibitz.cli.server;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code kibitz run}. */
@Command(name = "run", description = "Run every service and an embedded Kafka broker, and follow the sources.")
public final class RunCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "SOURCE",
            description = {
                "A PGN file to replay (.pgn, .zip, .gz or .zst);",
                "watch:PATH, a live PGN file or folder;",
                "the address of a live PGN file or of LiveChess Cloud;",
                "a Lichess game, broadcast, TV or user address;",
                "lichess:tv[/CHANNEL]; lichess:users/A,B; or chesscom:USER."
            })
    List<String> sources = new ArrayList<>();

    @Mixin
    ServerOptions options = new ServerOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        options.serve(sources, DataFolder.ofUser());
        return 0;
    }
}
