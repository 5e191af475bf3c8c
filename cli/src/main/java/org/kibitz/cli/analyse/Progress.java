package org.kibitz.cli.analyse;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.kibitz.cli.Console;

/** A bar on standard error, if that is a terminal, that shows how much of the input has been analysed. */
final class Progress implements AutoCloseable {
    private static final int WIDTH = 78;
    private static final Duration REDRAW = Duration.ofMillis(250);

    private final @Nullable ProgressBar bar;
    private long plies;

    /** @param games how many there are in all, or -1 if that is not known */
    Progress(long games) {
        bar = Console.isTerminal()
                ? new ProgressBarBuilder()
                        .setTaskName("Games")
                        .setInitialMax(games)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis((int) REDRAW.toMillis())
                        .setConsumer(new DelegatingProgressBarConsumer(Console::showProgress, WIDTH))
                        .build()
                : null;
    }

    void step(AnalysedGame game) {
        plies += game.records().size();
        if (bar != null) {
            bar.step().setExtraMessage(plies + " plies");
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            Console.eraseProgress();
        }
    }
}
