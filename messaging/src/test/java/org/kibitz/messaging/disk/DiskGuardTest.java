package org.kibitz.messaging.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskGuardTest {
    private static final long MB = 1 << 20;
    private static final Path STATE = Path.of("state");
    private static final Path DATABASE = Path.of("database");

    private final Map<Path, DiskSpace> disks = new HashMap<>();
    private DiskGuard guard = new DiskGuard(Optional.empty(), disks::get);

    @Test
    void inputStopsAtTheMinimumAndGoesOnOnlyWellAboveIt() {
        measure(STATE, 1_024, 100_000);
        assertThat(guard.refusal()).isNull();
        measure(STATE, 1_023, 100_000);
        assertThat(guard.refusal()).contains("disk is nearly full", "1,280 MB");
        assertThat(guard.isFull()).isFalse();
        measure(STATE, 1_279, 100_000);
        assertThat(guard.refusal()).isNotNull();
        measure(STATE, 1_280, 100_000);
        assertThat(guard.refusal()).isNull();
    }

    @Test
    void processingPausesAtHalfTheMinimumAndEveryListenerIsTold() {
        List<Boolean> told = new ArrayList<>();
        guard.onFull(full -> {
            if (full) {
                throw new IllegalStateException("closed");
            }
        });
        guard.onFull(told::add);
        for (long free : new long[] {512, 511, 0, 767}) {
            measure(STATE, free, 100_000);
        }
        assertThat(told).containsExactly(false, true);
        measure(STATE, 768, 100_000);
        assertThat(told).containsExactly(false, true, false);
        assertThat(guard.refusal()).isNotNull();
    }

    @Test
    void aSmallDiskKeepsAQuarterFreeAndTheFullestDiskDecides() {
        measure(STATE, 101, 400);
        measure(DATABASE, 5_000, 100_000);
        assertThat(guard.refusal()).isNull();
        measure(DATABASE, 900, 100_000);
        assertThat(guard.refusal()).isNotNull();
        assertThat(guard.free()).isEqualTo(900 * MB);
    }

    @Test
    void aMinimumOfZeroOrADiskOfUnknownSizeStopsNothing() {
        measure(STATE, 0, 0);
        assertThat(guard.refusal()).isNull();
        guard = new DiskGuard(Optional.of(0L), disks::get);
        measure(STATE, 0, 100_000);
        assertThat(guard.refusal()).isNull();
        assertThat(guard.isFull()).isFalse();
    }

    @Test
    void aMissingFolderIsMeasuredWhereItWouldBeMade(@TempDir Path folder) {
        assertThat(DiskSpace.of(folder.resolve("not/yet")).total())
                .isPositive()
                .isEqualTo(folder.toFile().getTotalSpace());
    }

    private void measure(Path folder, long freeMb, long totalMb) {
        disks.put(folder, new DiskSpace(folder, freeMb * MB, totalMb * MB));
        guard.watch(folder);
    }
}
