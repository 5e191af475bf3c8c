package org.kibitz.cli.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Describes the hardware for the report. */
final class Machine {
    private Machine() {}

    static String describe(int cores) throws IOException {
        Path info = Path.of("/proc/cpuinfo");
        Matcher model =
                Pattern.compile("(?m)^model name\\s*: (.+)$").matcher(Files.exists(info) ? Files.readString(info) : "");
        return cores + " cores" + (model.find() ? " of " + model.group(1) : "") + ", " + System.getProperty("os.name")
                + " " + System.getProperty("os.arch") + ", Java "
                + Runtime.version().feature();
    }
}
