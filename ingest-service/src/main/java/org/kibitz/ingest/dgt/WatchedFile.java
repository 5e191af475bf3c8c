package org.kibitz.ingest.dgt;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.Comparator;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameIds;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.live.ChangeFilter;
import org.kibitz.ingest.web.HttpFetcher;

/** One file of a watched path: when to read it, and what its place in LiveChess's layout says about its games. */
final class WatchedFile {
    /** Folder by folder, with a round's file before its boards' own. */
    static final Comparator<WatchedFile> ORDER = Comparator.comparing(WatchedFile::folder)
            .thenComparingInt(file -> file.board)
            .thenComparing(file -> file.path);

    private static final Pattern BOARD = Pattern.compile("(?i)game-(\\d{1,6})\\.pgn");
    private static final Pattern ROUND = Pattern.compile("(?i)round[-_ ]?0*(\\d{1,4})");
    /** How an id ends that is made from tags, and so may tie. */
    private static final Pattern FROM_TAGS = Pattern.compile("(?:.*-)?[0-9a-f]{16}(?:-n?\\d+)?");

    private static final long LONGEST_UNREAD_MS = 15_000;

    private final Path root;
    private final Path path;
    private final int board;
    private final LivePgnFile pgn;
    private final Timeline time;
    private String stamp = "";
    private String seenStamp = "";
    private String skippedStamp = "";
    private long writtenAt;
    private long readAt;
    private long firstRead;
    private @Nullable String boardGame;

    WatchedFile(Path root, Path path, String source, @Nullable Charset encoding, ChangeFilter changes, Timeline time) {
        String name = String.valueOf(path.getFileName());
        Matcher number = BOARD.matcher(name);
        this.root = root;
        this.path = path;
        this.board = number.matches() && !path.equals(root) ? Integer.parseInt(number.group(1)) : 0;
        this.pgn = new LivePgnFile(
                path.toString(), source + "/" + (board > 0 ? "games.pgn" : name), source, encoding, changes, time);
        this.time = time;
    }

    Path path() {
        return path;
    }

    Path folder() {
        return Objects.requireNonNullElse(path.getParent(), path);
    }

    /**
     * Reads the file if it may have changed, and says whether it has. On a share, size and time can be stale or too
     * coarse, so it is also read without cause: the longer it has stayed the same, the less often.
     */
    boolean changed(BasicFileAttributes attributes) throws IOException {
        String now = attributes.size() + " " + attributes.lastModifiedTime();
        seenStamp = now;
        if (now.equals(skippedStamp)) {
            return false;
        }
        if (now.equals(stamp) && time.millis() - readAt < Math.min(pgn.unchangedMs() / 4, LONGEST_UNREAD_MS)) {
            return false;
        }
        stamp = "";
        firstRead = LivePgnFile.checksum(read());
        readAt = time.millis();
        writtenAt = attributes.lastModifiedTime().toMillis();
        boolean changed = pgn.wants(firstRead);
        stamp = changed ? "" : now;
        return changed;
    }

    /** A folder may hold archives of other things. One that could not be read is left alone until it changes. */
    boolean skipIfArchive() {
        boolean skipped = !path.equals(root) && PgnFileListing.isArchive(path);
        if (skipped) {
            skippedStamp = seenStamp;
        }
        return skipped;
    }

    /** Reads it a second time, and hands on what is new. */
    void publish(Collection<WatchedFile> all) throws IOException, InterruptedException {
        pgn.publish(firstRead, read(), writtenAt, (game, update) -> {
            String id = update.gameId();
            boolean fromTags =
                    FROM_TAGS.matcher(id).matches() && game.tag("GameURL") == null && game.tag("GameId") == null;
            return fromTags
                    ? id
                            + tie(id, all)
                            + place(update.tags().round())
                            + file(update.tags().round())
                    : id;
        });
    }

    /** Boards whose tags tie are numbered as they are in the round's file. */
    private String tie(String id, Collection<WatchedFile> all) {
        if (board == 0) {
            return "";
        }
        boardGame = id;
        long before = all.stream()
                .filter(other -> other.board < board && id.equals(other.boardGame))
                .filter(other -> other.folder().equals(folder()))
                .count();
        return before == 0 ? "" : "-" + (before + 1);
    }

    /** Keeps the games of two folders apart where their Round tags do not. */
    private String place(@Nullable String round) {
        Matcher number = ROUND.matcher(String.valueOf(folder().getFileName()));
        if (number.matches()) {
            boolean tagged = round != null && round.matches("0*" + number.group(1) + "(?:\\D.*)?");
            return tagged ? "" : "-round-" + number.group(1);
        }
        if (round != null || path.equals(root) || folder().equals(root)) {
            return "";
        }
        return "-" + GameIds.digest(root.relativize(folder()).toString()).substring(0, 8);
    }

    /** Does the same for two files in one folder. LiveChess's own files hold the same games, so their names do not count. */
    private String file(@Nullable String round) {
        String name = String.valueOf(path.getFileName());
        return round != null || path.equals(root) || board > 0 || name.equalsIgnoreCase("games.pgn")
                ? ""
                : "-" + GameIds.digest(name).substring(0, 8);
    }

    private byte[] read() throws IOException {
        if (Files.size(path) > HttpFetcher.MAX_BYTES) {
            throw new IOException("it is larger than 64 MB");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(HttpFetcher.MAX_BYTES + 1);
        }
    }
}
