package org.kibitz.cli.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.kibitz.engine.HostSystem;

/** The distribution's package, unpacked and not installed. Apt checks it against the archive's signature. */
record DebianPackage(HostSystem host) implements StockfishSource {
    private static final List<String> IMPATIENT =
            List.of("-o", "Acquire::Retries=0", "-o", "Acquire::http::Timeout=15");

    @Override
    public String name() {
        return "Debian's package";
    }

    @Override
    public Path fetch(Path folder) throws IOException, InterruptedException {
        ExternalCommand unpacker = ExternalCommand.named("dpkg-deb", host);
        download(folder);
        Path archive;
        try (Stream<Path> files = Files.list(folder)) {
            archive = files.filter(file -> file.toString().endsWith(".deb"))
                    .findFirst()
                    .orElseThrow(() -> new IOException("apt-get fetched no package"));
        }
        unpacker.run(folder, List.of("-x", archive.toString(), "unpacked"));
        return folder.resolve("unpacked/usr/games/stockfish");
    }

    private void download(Path folder) throws IOException, InterruptedException {
        ExternalCommand apt = ExternalCommand.named("apt-get", host);
        try {
            apt.run(folder, arguments(List.of(), "download", "stockfish"));
        } catch (IOException staleLists) {
            // A fresh container has no package lists, and only root may update the machine's own.
            Path lists = folder.resolve("lists");
            Files.createDirectories(lists.resolve("partial"));
            List<String> ownLists = List.of("-o", "Dir::State::Lists=" + lists, "-o", "Dir::Cache=" + folder);
            apt.run(folder, arguments(ownLists, "update"));
            apt.run(folder, arguments(ownLists, "download", "stockfish"));
        }
    }

    private static List<String> arguments(List<String> options, String... command) {
        return Stream.of(List.of(command), IMPATIENT, options)
                .flatMap(List::stream)
                .toList();
    }
}
