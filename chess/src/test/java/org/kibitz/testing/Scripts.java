package org.kibitz.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Shell scripts that stand in for programs. */
public final class Scripts {
    /** Legal in the initial position. */
    public static final String ANSWER = "echo 'info depth 3 score cp 25 pv e2e4'; echo 'bestmove e2e4'";

    private Scripts() {}

    public static Path write(Path file, String body) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\n" + body + "\n");
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    /** A UCI engine that runs {@code onGo} for each search. Each start adds its process id to {@code FILE.pids}. */
    public static Path engine(Path file, String onGo) throws IOException {
        return write(file, """
                echo $$ >> "$0.pids"
                while read -r command rest; do
                  case $command in
                    uci) echo 'id name Fake 1'; echo uciok ;;
                    isready) echo readyok ;;
                    go) %s ;;
                  esac
                done""".formatted(onGo));
    }
}
