package org.kibitz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.bootstrap.logging.InitialConfigurator;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jboss.logmanager.formatters.PatternFormatter;
import org.jboss.logmanager.handlers.ConsoleHandler;

/** Results go to standard output, and everything else to standard error. */
public final class Console {
    /** Loggers are held weakly, and would lose their level with their last reference. */
    private static final List<Logger> QUIET = Stream.of("kafka", "org.apache.kafka", "state.change.logger")
            .map(Logger::getLogger)
            .toList();

    private Console() {}

    /** Standard output as UTF-8. Unlike {@code System.out}, it fails once the reader has gone. */
    public static Writer results() {
        return new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));
    }

    /** One line on standard error. It may quote other people's text, so control characters become spaces. */
    public static void say(String line) {
        eraseProgress();
        System.err.println(line.replaceAll("\\p{Cc}", " "));
    }

    /** Whether standard error is a terminal, which only the launcher can tell. */
    public static boolean isTerminal() {
        return Boolean.getBoolean("kibitz-terminal");
    }

    /** Replaces the line of progress. */
    public static void showProgress(String line) {
        System.err.print("\r\u001b[K" + line);
        System.err.flush();
    }

    public static void eraseProgress() {
        if (isTerminal()) {
            showProgress("");
        }
    }

    /** Logs warnings until Quarkus sets up its own logging. Without this, Quarkus would only queue them. */
    static void logWarningsOnly() {
        Logger.getLogger("").setLevel(Level.WARNING);
        QUIET.forEach(logger -> logger.setLevel(Level.SEVERE));
        InitialConfigurator.DELAYED_HANDLER.setHandlers(
                new Handler[] {new ConsoleHandler(ConsoleHandler.Target.SYSTEM_ERR, new PatternFormatter("%s%n"))});
    }
}
