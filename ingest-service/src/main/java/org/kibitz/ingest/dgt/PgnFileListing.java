package org.kibitz.ingest.dgt;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The PGN files at a path, which is a file or a folder, as they are at one moment. */
final class PgnFileListing extends SimpleFileVisitor<Path> {
    /** Enough for a folder of tournaments, each with its sections and rounds. */
    private static final int DEPTH = 4;

    private static final int MAX_FILES = 20_000;
    private static final Pattern ARCHIVE = Pattern.compile("(?is).*\\.(?:zip|pgn\\.gz|pgn\\.zst)");

    private final Path root;
    private final Predicate<Path> readable;
    private final Map<Path, BasicFileAttributes> files = new HashMap<>();
    private final List<String> faults = new ArrayList<>();

    private PgnFileListing(Path root, Predicate<Path> readable) {
        this.root = root;
        this.readable = readable;
    }

    static PgnFileListing of(Path root, Predicate<Path> readable) {
        PgnFileListing listing = new PgnFileListing(root, readable);
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), DEPTH, listing);
        } catch (IOException e) {
            listing.faults.add(fault(root, e));
        }
        return listing;
    }

    static boolean isArchive(Path file) {
        return ARCHIVE.matcher(file.toString()).matches();
    }

    static String fault(Path path, IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return path + " is not there; waiting for it";
        }
        return failure instanceof AccessDeniedException
                ? path + " cannot be read: permission denied"
                : path + " cannot be read: " + failure.getMessage();
    }

    Map<Path, BasicFileAttributes> files() {
        return files;
    }

    /** Why some or all of the files are missing. */
    List<String> faults() {
        return faults;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return (folder.equals(root) || !hidden(folder)) && allowed(folder)
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        boolean pgn = (file.toString().toLowerCase(Locale.ROOT).endsWith(".pgn") || isArchive(file)) && !hidden(file);
        if (!attributes.isRegularFile() || !(pgn || file.equals(root)) || !allowed(file)) {
            return FileVisitResult.CONTINUE;
        }
        if (files.size() == MAX_FILES) {
            faults.add(root + " holds more than " + MAX_FILES + " PGN files; watch a folder inside it");
            return FileVisitResult.TERMINATE;
        }
        files.put(file, attributes);
        return FileVisitResult.CONTINUE;
    }

    /** A file that is being replaced is gone for a moment, which is no fault. */
    @Override
    public FileVisitResult visitFileFailed(Path path, IOException failure) {
        boolean harmless = failure instanceof NoSuchFileException || failure instanceof FileSystemLoopException;
        if (path.equals(root) || !(harmless || hidden(path))) {
            faults.add(fault(path, failure));
        }
        return FileVisitResult.CONTINUE;
    }

    private boolean allowed(Path path) {
        boolean allowed = readable.test(path);
        if (!allowed) {
            faults.add(path + " is a link that leads out of the allowed folders");
        }
        return allowed;
    }

    /** Editors and copying tools keep their work in progress under such names. */
    private static boolean hidden(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.startsWith(".") || name.startsWith("~");
    }
}
