package org.kibitz.training.timing.clock;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.kibitz.timing.outlook.ClockModel;
import org.kibitz.training.ScoreOptions;
import org.kibitz.training.Table;
import org.kibitz.training.boost.Games;
import org.kibitz.training.timing.Broadcasts;
import org.kibitz.training.timing.DataFiles;
import org.kibitz.training.timing.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code kibitz score clock}. */
@Command(
        name = "clock",
        description = "Score the chance of a loss on time and the forecast for move 40.",
        mixinStandardHelpOptions = true)
public final class ScoreClock implements Callable<Integer> {
    @Mixin
    private ScoreOptions options = new ScoreOptions();

    @Mixin
    private Terminal terminal = new Terminal();

    @Override
    public Integer call() throws IOException {
        ClockModel model = ClockModel.load(options.models());
        ClockReport online = report(model, List.of(options.file(DataFiles.TEST)));
        terminal.result("Clocks on " + DataFiles.TEST + "\n\n" + online.flagTable());
        Table forecasts = ClockReport.forecastTable();
        online.addForecasts(forecasts, "Lichess");
        Path folder = options.file(Broadcasts.FOLDER);
        List<Path> heldOut = Broadcasts.HELD_OUT.stream()
                .map(folder::resolve)
                .filter(Files::exists)
                .toList();
        report(model, heldOut).addForecasts(forecasts, "Over the board");
        terminal.result(forecasts);
        return 0;
    }

    private ClockReport report(ClockModel model, List<Path> files) throws IOException {
        ClockReport report = new ClockReport(model);
        for (Path file : files) {
            Games.read(file, Integer.MAX_VALUE, game -> true, terminal::progress)
                    .forEach(game -> report.add(ClockGame.of(game)));
        }
        return report;
    }
}
