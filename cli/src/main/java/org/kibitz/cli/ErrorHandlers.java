package org.kibitz.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.kibitz.engine.EngineException;
import picocli.CommandLine;

/** Turns a failure into one clear line and exit status 2. Only a fault in Kibitz itself gets a stack trace. */
final class ErrorHandlers {
    private static final int STATUS = 2;

    /** What a shell reports for any program whose output is cut off, as by {@code head}. */
    private static final int READER_GONE = 141;

    private ErrorHandlers() {}

    static int usage(CommandLine.ParameterException error, String[] args) {
        CommandLine command = error.getCommandLine();
        if (error.getMessage() != null && error.getMessage().startsWith("Missing required subcommand")) {
            command.usage(command.getErr());
        } else {
            String cause = String.valueOf(error.getMessage()).replaceFirst("\\.$", "");
            Console.say(
                    "kibitz: " + cause + ". See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return STATUS;
    }

    static int execution(Exception error, CommandLine command, CommandLine.ParseResult parsed) {
        Throwable cause = error;
        while ((cause instanceof UncheckedIOException
                        || cause instanceof CompletionException
                        || cause instanceof ExecutionException)
                && cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof IOException && "Broken pipe".equals(cause.getMessage())) {
            return READER_GONE;
        }
        if (cause instanceof IOException
                || cause instanceof EngineException
                || cause instanceof IllegalArgumentException
                || cause instanceof IllegalStateException) {
            Console.say("kibitz: " + describe(cause));
        } else {
            cause.printStackTrace(command.getErr());
            command.getErr().flush();
        }
        return STATUS;
    }

    private static String describe(Throwable cause) {
        if (cause instanceof NoSuchFileException missing) {
            return missing.getFile() + ": no such file";
        }
        if (cause instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission denied";
        }
        if (cause instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is a file, not a folder";
        }
        return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    }
}
