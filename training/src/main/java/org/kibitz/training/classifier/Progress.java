package org.kibitz.training.classifier;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Progress on standard error: a bar on a terminal, and a line now and then in a log. */
final class Progress {
    static final int UNKNOWN = -1;

    private Progress() {}

    // Console.isTerminal() needs Java 22. Where a console exists without a terminal, a log gets the bar.
    @SuppressWarnings("SystemConsoleNull")
    static ProgressBar bar(String task, long steps, PrintWriter err) {
        ProgressBarBuilder builder =
                new ProgressBarBuilder().setTaskName(task).setInitialMax(steps).setStyle(ProgressBarStyle.ASCII);
        if (System.console() == null) {
            builder.setUpdateIntervalMillis(30_000).setConsumer(new DelegatingProgressBarConsumer(err::println, 100));
        }
        return builder.build();
    }
}
