package org.kibitz.cli.export;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.kibitz.training.timing.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code kibitz export}. */
@Command(
        name = "export",
        description = "Write each move's think time and position as CSV, for a spreadsheet or a model.",
        mixinStandardHelpOptions = true)
public final class ExportCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal = new Terminal();

    @Mixin
    private GameInputs inputs = new GameInputs();

    private int games;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (inputs.isEmpty()) {
            throw terminal.misuse("Name a PGN file or chesscom:USER.");
        }
        inputs.check(terminal);
        boolean whole = inputs.read(terminal, (game, line) -> {
            games++;
            terminal.write((games == 1 ? MoveTable.HEADER : "") + MoveTable.rows(games, game, line));
        });
        if (games == 0) {
            throw new IllegalArgumentException("There is no game with moves to export.");
        }
        return whole ? 0 : 1;
    }
}
