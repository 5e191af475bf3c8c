package org.kibitz.training.timing.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.kibitz.training.timing.Commands.run;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.training.boost.MadeGames;
import org.kibitz.training.timing.DataFiles;

class ClockCommandsTest {
    /** The slow players, who have odd numbers, lose on time with White. */
    private static String game(int number) {
        String pgn = MadeGames.pgn(number, 300, 0);
        return number % 2 == 0 ? pgn : "[Termination \"Time forfeit\"]\n" + pgn.replace("*", "0-1");
    }

    @Test
    void aTrainedModelKnowsWhoLosesOnTime(@TempDir Path folder) throws Exception {
        MadeGames.write(folder.resolve(DataFiles.TRAIN), 0, 400, ClockCommandsTest::longGame);
        MadeGames.write(folder.resolve(DataFiles.TEST), 400, 420, ClockCommandsTest::game);
        Files.createDirectory(folder.resolve("broadcasts"));

        run(new TrainClock(), "--data", folder, "--out", folder, "--trees", 40);
        String tables =
                run(new ScoreClock(), "--data", folder, "--models", folder).out();

        assertThat(MadeGames.figure(tables, "0 to 2%", 3)).isZero();
        assertThat(MadeGames.figure(tables, "25 to 50%", 1) + MadeGames.figure(tables, "50 to 75%", 1))
                .isPositive();
    }

    /** A few games reach move 40, for the forecast to learn from. */
    private static String longGame(int number) {
        String shuffle = "Nf3 {[%clk 0:05:00]} Nf6 {[%clk 0:05:00]} Ng1 {[%clk 0:05:00]} Ng8 {[%clk 0:05:00]} ";
        return number % 50 == 0
                ? game(number).replaceFirst("(?s)\n1\\. .*", "\n" + shuffle.repeat(21) + "*\n\n")
                : game(number);
    }
}
