package org.kibitz.messaging.disk;

import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Says when to stop writing. Below the minimum of free space, new input is refused. Input that was accepted grows a
 * hundredfold as it is analysed, so below half of the minimum its processing pauses too. Each goes on once a quarter of
 * the minimum more is free, so that neither flaps. Thread-safe; the questions do no I/O.
 */
public final class DiskGuard {
    private static final System.Logger LOG = System.getLogger(DiskGuard.class.getName());

    private final Optional<Long> minFree;
    private final Function<Path, DiskSpace> measure;
    private final Set<Path> folders = new CopyOnWriteArraySet<>();
    private final List<Consumer<Boolean>> listeners = new CopyOnWriteArrayList<>();
    private volatile @Nullable String refusal;
    private volatile boolean full;
    private volatile long free;

    /** @param minFree in bytes; empty for the {@linkplain DiskSpace#minFree default} */
    public DiskGuard(Optional<Long> minFree, Function<Path, DiskSpace> measure) {
        this.minFree = minFree;
        this.measure = measure;
    }

    /** Adds a folder that this process writes to. */
    public void watch(Path folder) {
        folders.add(folder);
        check();
    }

    /** Why new input must be refused, in sentences for whoever sent it; null while there is room. */
    public @Nullable String refusal() {
        return refusal;
    }

    /** Whether the processing of accepted input must pause too. */
    public boolean isFull() {
        return full;
    }

    /** Tells the listener {@link #isFull} now and at each change. It must not block. */
    public synchronized void onFull(Consumer<Boolean> listener) {
        listeners.add(listener);
        listener.accept(full);
    }

    /** The free bytes on the watched disk that is nearest to its minimum. */
    long free() {
        return free;
    }

    /** Measures the folders again. */
    public synchronized void check() {
        folders.stream()
                .map(measure)
                // A size of 0 is Java's answer for a disk that it cannot measure.
                .filter(space -> space.total() > 0)
                .min(Comparator.comparingDouble(space -> (space.free() + 1.0) / space.minFree(minFree)))
                .ifPresent(this::update);
    }

    private void update(DiskSpace space) {
        free = space.free();
        long minimum = space.minFree(minFree);
        long margin = minimum / 4;
        String state = DiskSpace.format(free) + " free at " + space.folder();
        boolean wasLow = refusal != null;
        boolean low = free < minimum + (wasLow ? margin : 0);
        if (low != wasLow) {
            // Senders are not told the folder's name.
            refusal = low
                    ? "Kibitz's disk is nearly full. It takes input again once " + DiskSpace.format(minimum + margin)
                            + " are free."
                    : null;
            LOG.log(
                    low ? Level.ERROR : Level.INFO,
                    low
                            ? refusal + " There are " + state + ". Make room, or lower kibitz.disk.min-free."
                            : "There is room on the disk again, " + state + ". Input goes on.");
        }
        boolean nowFull = free < minimum / 2 + (full ? margin : 0);
        if (nowFull != full) {
            full = nowFull;
            LOG.log(
                    nowFull ? Level.ERROR : Level.INFO,
                    nowFull
                            ? "Analysis pauses with only " + state + ". Accepted moves wait in Kafka."
                            : "Analysis goes on, with " + state + ".");
            listeners.forEach(this::tell);
        }
    }

    private void tell(Consumer<Boolean> listener) {
        try {
            listener.accept(full);
        } catch (RuntimeException e) {
            LOG.log(Level.WARNING, "A service could not be paused or resumed", e);
        }
    }
}
