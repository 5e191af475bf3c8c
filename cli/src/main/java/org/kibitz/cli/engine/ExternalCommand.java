package org.kibitz.cli.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.kibitz.engine.HostSystem;

/** One of the machine's programs, such as tar. */
record ExternalCommand(Path program) {
    private static final Duration DEADLINE = Duration.ofMinutes(10);

    static ExternalCommand named(String name, HostSystem host) throws IOException {
        return new ExternalCommand(host.program(name).orElseThrow(() -> new IOException(name + " is not installed")));
    }

    /**
     * Runs it in a scratch folder and gives the last line that it printed.
     *
     * @throws IOException with its last complaint, if it fails
     */
    String run(Path folder, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(arguments);
        Path output = Files.createTempFile(folder, "output", ".txt");
        Path errors = Files.createTempFile(folder, "errors", ".txt");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            process.getOutputStream().close();
            if (!process.waitFor(DEADLINE.toSeconds(), TimeUnit.SECONDS)) {
                throw new IOException(program.getFileName() + " took over " + DEADLINE.toMinutes() + " minutes");
            }
        } finally {
            if (process.isAlive()) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        }
        if (process.exitValue() != 0) {
            String complaint = lastLine(errors);
            throw new IOException(program.getFileName() + " ended with status " + process.exitValue()
                    + (complaint.isEmpty() ? "" : " (" + complaint + ")"));
        }
        return lastLine(output);
    }

    private static String lastLine(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), UTF_8).strip();
        return text.substring(text.lastIndexOf('\n') + 1);
    }
}
