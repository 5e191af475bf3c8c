package org.kibitz.ingest.manage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.kibitz.events.GameIds;
import org.kibitz.ingest.SourceSpec;

/**
 * The sources outside the allowlist that the operator has approved with the key printed in the server's terminal. No
 * header can show that a request comes from the machine itself, since a reverse proxy on loopback need not add one.
 * Approvals are kept in a local file, so that access to Kafka cannot grant one. Thread-safe.
 */
public final class SourceApprovals {
    /** For a service that has no key. */
    public static final SourceApprovals NONE = new SourceApprovals(null, null);

    private final @Nullable String key;
    private final @Nullable Path file;

    /** Digests, since a source can hold a password. */
    private final Set<String> approved = new TreeSet<>();

    /** @param file null to keep approvals only until the process ends */
    public SourceApprovals(@Nullable String key, @Nullable Path file) {
        this.key = key;
        this.file = file;
        try {
            if (file != null && Files.exists(file)) {
                approved.addAll(Files.readAllLines(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    boolean hasKey() {
        return key != null;
    }

    boolean accepts(String given) {
        return key != null
                && MessageDigest.isEqual(key.getBytes(UTF_8), given.strip().getBytes(UTF_8));
    }

    /** What this source may read: an approved one has its own host or path too, and nothing more. */
    public synchronized SourceAllowlist allowlistFor(String source, SourceAllowlist common) {
        return approved.contains(GameIds.digest(source)) ? common.including(SourceSpec.parse(source)) : common;
    }

    synchronized void add(String source) {
        approved.add(GameIds.digest(source));
        save();
    }

    synchronized void remove(@Nullable String source) {
        if (source != null && approved.remove(GameIds.digest(source))) {
            save();
        }
    }

    private void save() {
        if (file == null) {
            return;
        }
        try {
            Path written = Files.write(file.resolveSibling(file.getFileName() + ".new"), approved);
            Files.move(written, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + file + ": " + e.getMessage(), e);
        }
    }
}
