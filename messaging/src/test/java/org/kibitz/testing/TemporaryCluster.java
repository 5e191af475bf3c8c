package org.kibitz.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;

/** A PostgreSQL server on loopback, from the machine's own binaries. It is stopped and deleted when the JVM ends. */
final class TemporaryCluster {
    /** PostgreSQL refuses to run as root. */
    private static final boolean ROOT = "root".equals(System.getProperty("user.name"));

    private final Path binaries = binaries();
    private final Path folder = Files.createTempDirectory("kibitz-postgres");

    private TemporaryCluster() throws IOException {
        if (ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
    }

    static TestPostgres.Server start() throws IOException {
        TemporaryCluster cluster = new TemporaryCluster();
        String password = UUID.randomUUID().toString();
        Files.writeString(cluster.folder.resolve("password"), password);
        cluster.run("initdb", "-Ddata", "-Ukibitz", "--pwfile=password", "-Apassword", "-EUTF8", "--locale=C", "-N");
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Runtime.getRuntime().addShutdownHook(new Thread(cluster::remove));
        cluster.run("pg_ctl", "start", "-Ddata", "-llog", "-w", "-o", "-F -h 127.0.0.1 -k '' -p " + port);
        return new TestPostgres.Server("127.0.0.1", port, "kibitz", password);
    }

    /** Debian keeps the server's programs off the PATH, in a folder for each version. */
    private static Path binaries() {
        File[] versions = new File("/usr/lib/postgresql").listFiles();
        return Arrays.stream(versions == null ? new File[0] : versions)
                .map(version -> version.toPath().resolve("bin/initdb"))
                .filter(Files::isExecutable)
                .max(Comparator.naturalOrder())
                .orElseGet(() -> Needs.program("initdb"))
                .getParent();
    }

    private void run(String program, String... args) throws IOException {
        List<String> command = new ArrayList<>(ROOT ? List.of("/sbin/runuser", "-u", "nobody", "--") : List.of());
        command.add(binaries.resolve(program).toString());
        command.addAll(List.of(args));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(program + " failed in " + folder + ": " + output);
        }
    }

    private void remove() {
        try {
            run("pg_ctl", "stop", "-Ddata", "-mimmediate");
            try (var files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
