package org.kibitz.training.label;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Score;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.SearchResult.Line;

/**
 * Searches on disk, one a line: the position's key, a tab, then {@code depth changes move score [move score];}. The file
 * only grows. A line that a crash has torn lacks the semicolon, and counts as missing like any damaged line. Thread-safe.
 */
final class LabelFile implements Closeable {
    private static final String LINE = " ([a-h][1-8][a-h][1-8][qrbn]?) (#?)(-?\\d{1,7})";
    private static final Pattern VALUE = Pattern.compile("(\\d{1,7}) (\\d{1,7})" + LINE + "(?:" + LINE + ")?;");

    private final Path path;

    /** By a 64-bit hash of the key, and unparsed: millions of positions must fit beside a trainer's data. */
    private final Map<Long, byte[]> values = new ConcurrentHashMap<>();

    private @Nullable OutputStream appender;

    LabelFile(Path path) throws IOException {
        this.path = path;
        if (!Files.exists(path)) {
            return;
        }
        try (BufferedReader lines = Files.newBufferedReader(path, ISO_8859_1)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                int tab = line.indexOf('\t');
                if (tab > 0 && line.endsWith(";")) {
                    values.put(hash(line, tab), line.substring(tab + 1).getBytes(ISO_8859_1));
                }
            }
        }
    }

    int size() {
        return values.size();
    }

    @Nullable
    SearchResult get(String key) {
        byte[] value = values.get(hash(key, key.length()));
        Matcher fields = value == null ? null : VALUE.matcher(new String(value, ISO_8859_1));
        if (fields == null || !fields.matches()) {
            return null;
        }
        return new SearchResult(
                Integer.parseInt(fields.group(1)),
                Integer.parseInt(fields.group(2)),
                line(fields, 3),
                fields.group(6) == null ? null : line(fields, 6));
    }

    synchronized void add(String key, SearchResult result) {
        String value = text(result);
        SearchResult known = get(key);
        if (known != null && text(known).equals(value)) {
            return;
        }
        try {
            String lead = "";
            if (appender == null) {
                Files.createDirectories(path.toAbsolutePath().getParent());
                // The file may end in a torn line.
                lead = Files.exists(path) ? "\n" : "";
                appender = Files.newOutputStream(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
            // One write a line, so that several trainers can append at once.
            appender.write((lead + key + "\t" + value + "\n").getBytes(ISO_8859_1));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write the labels to " + path + ": " + e.getMessage(), e);
        }
        values.put(hash(key, key.length()), value.getBytes(ISO_8859_1));
    }

    @Override
    public synchronized void close() throws IOException {
        if (appender != null) {
            appender.close();
        }
    }

    static String text(SearchResult result) {
        Line second = result.second();
        return result.depth() + " " + result.changes() + text(result.best()) + (second == null ? "" : text(second))
                + ";";
    }

    private static String text(Line line) {
        return " " + line.move() + (line.score().isMate() ? " #" : " ")
                + line.score().value();
    }

    private static Line line(Matcher fields, int group) {
        int value = Integer.parseInt(fields.group(group + 2));
        return new Line(
                fields.group(group),
                fields.group(group + 1).isEmpty() ? new Score.Centipawns(value) : new Score.Mate(value));
    }

    /** FNV-1a. Among five million keys, the chance that any two collide is under one in a million. */
    private static long hash(String text, int length) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < length; i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        return hash;
    }
}
