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
        footerHeading = "%nColumns (times are in seconds, and an unknown value is an empty cell):%n",
        footer = {
            "  WR, BR, TC          White's and Black's rating; the first period's time and any increment",
            "  NM, Col, Move       the move's number; 1 for White and 0 for Black; SAN",
            "  TB, TR              the clock before and after the move; TR gives ST away, so train on TB",
            "  NLM, Mat, MD, EM    before the move: legal moves, material, White's less Black's, expected plies",
            "  R, LR               White's score; why the game ended, such as resignation or timeout",
            "  ST, Sum             the move's time; this side's total so far",
            "  Game, White, Black  the game's number and the names, with a leading ' where a spreadsheet",
            "                      would not take one for text, and a space for a semicolon"
        },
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
