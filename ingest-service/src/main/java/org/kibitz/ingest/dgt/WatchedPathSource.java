package org.kibitz.ingest.dgt;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kibitz.ingest.Timeline;
import org.kibitz.ingest.live.ChangeFilter;
import org.kibitz.ingest.source.Feed;
import org.kibitz.ingest.source.Source;

/** Follows a live PGN file, or all of them in a folder. It polls, since a network share sends no notice of a change. */
public final class WatchedPathSource implements Source {
    /** A file that is being replaced can be locked or missing for a moment. */
    private static final int QUIET_FAULTS = 2;

    private static final long FORGET_MS = 3_600_000;

    private final Path root;
    private final Predicate<Path> readable;
    private final String name;
    private final Duration pause;
    private final Timeline time;
    private final Map<Path, WatchedFile> files = new HashMap<>();
    private final Map<Path, Long> seenAt = new HashMap<>();
    private final @Nullable Charset encoding;

    /** @param encoding of files that are not UTF-8 or UTF-16; null to have it guessed */
    public WatchedPathSource(
            Path root,
            Predicate<Path> readable,
            String name,
            Duration pause,
            Timeline time,
            @Nullable Charset encoding) {
        this.root = root;
        this.readable = readable;
        this.name = name;
        this.pause = pause;
        this.time = time;
        this.encoding = encoding;
    }

    @Override
    public void run(Feed feed) throws InterruptedException {
        ChangeFilter changes = new ChangeFilter(feed);
        long faultyPolls = 0;
        while (!Thread.interrupted()) {
            List<String> faults = poll(changes);
            if (faults.isEmpty() && faultyPolls > QUIET_FAULTS) {
                feed.resumed();
            }
            faultyPolls = faults.isEmpty() ? 0 : faultyPolls + 1;
            if (faultyPolls > QUIET_FAULTS) {
                feed.retrying(Collections.min(faults));
            }
            time.sleep(pause.toMillis());
        }
        throw new InterruptedException();
    }

    /** One file's fault does not hold up the others. */
    private List<String> poll(ChangeFilter changes) throws InterruptedException {
        PgnFileListing listing = PgnFileListing.of(root, readable);
        List<String> faults = new ArrayList<>(listing.faults());
        if (listing.files().isEmpty() && faults.isEmpty() && !files.isEmpty()) {
            // A share that is no longer mounted leaves an empty folder behind. Before the first file, an empty folder
            // is no error.
            faults.add("the PGN files at " + root + " are gone; waiting for them");
        }
        List<WatchedFile> changed = new ArrayList<>();
        listing.files().forEach((path, attributes) -> {
            WatchedFile file =
                    files.computeIfAbsent(path, key -> new WatchedFile(root, key, name, encoding, changes, time));
            seenAt.put(path, time.millis());
            try {
                if (file.changed(attributes)) {
                    changed.add(file);
                }
            } catch (IOException e) {
                failed(file, e, changes, faults);
            }
        });
        if (!changed.isEmpty()) {
            time.sleep(LivePgnFile.SETTLE_MS);
            publish(changed, changes, faults);
        }
        seenAt.values().removeIf(at -> faults.isEmpty() && time.millis() - at > FORGET_MS);
        files.keySet().retainAll(seenAt.keySet());
        return faults;
    }

    /** A folder's files are compared before any is sent, so that a lagging one never goes first. */
    private void publish(List<WatchedFile> changed, ChangeFilter changes, List<String> faults)
            throws InterruptedException {
        changed.sort(WatchedFile.ORDER);
        Path folder = root;
        for (WatchedFile file : changed) {
            if (!file.folder().equals(folder)) {
                changes.flush();
                folder = file.folder();
            }
            try {
                file.publish(files.values());
            } catch (IOException e) {
                failed(file, e, changes, faults);
            }
        }
        changes.flush();
    }

    private static void failed(WatchedFile file, IOException failure, ChangeFilter changes, List<String> faults) {
        String fault = PgnFileListing.fault(file.path(), failure);
        // A file system's refusal, such as a lock, can pass with no change to the file.
        if (!(failure instanceof FileSystemException) && file.skipIfArchive()) {
            changes.warning(fault + "; it is skipped until it changes");
        } else {
            faults.add(fault);
        }
    }
}
