package org.kibitz.dashboard.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskTest {
    @TempDir
    Path folder;

    private static Packer key() {
        return Table.HEADS.key().rest("g");
    }

    private void fill(String origin) {
        try (Disk disk = Disk.open(folder, origin)) {
            disk.write(new Batch().put(key(), new byte[] {7}));
        }
    }

    private byte[] read(String origin) {
        try (Disk disk = Disk.open(folder, origin)) {
            return disk.get(key());
        }
    }

    @Test
    void rowsOutliveTheProcessUnlessTheyWereMadeFromOtherTopics() {
        fill("these");
        assertThat(read("these")).containsExactly(7);
        assertThat(read("those")).isNull();
    }

    @Test
    void aSecondInstanceTakesAFolderOfItsOwn() {
        fill("these");
        try (Disk first = Disk.open(folder, "these");
                Disk second = Disk.open(folder, "these")) {
            assertThat(second.get(key())).isNull();
            second.write(new Batch().put(key(), new byte[] {8}));
            assertThat(first.get(key())).containsExactly(7);
        }
    }

    @Test
    void aNewerFormatIsRefusedAndLeftAsItIs() throws IOException {
        fill("these");
        Files.writeString(folder.resolve("0/format"), "2\n");
        assertThatIllegalStateException()
                .isThrownBy(() -> read("those"))
                .withMessageContainingAll(folder.toString(), "format version 2", "reads version 1");
        Files.writeString(folder.resolve("0/format"), "1\n");
        assertThat(read("these")).containsExactly(7);
    }

    @Test
    void aDamagedFolderIsEmptiedAndUsed() throws IOException {
        fill("these");
        Files.writeString(folder.resolve("0/data/CURRENT"), "rubbish");
        assertThat(read("these")).isNull();
        fill("these");
        assertThat(read("these")).containsExactly(7);
    }

    @Test
    void timesOfAnyAgeAreInOrder() {
        List<Instant> times = List.of(Instant.MIN, Instant.EPOCH.minusNanos(1), Instant.EPOCH, Instant.MAX);
        try (Disk disk = Disk.open(folder, "these")) {
            times.forEach(time -> disk.write(new Batch().put(Table.DUE.key().time(time))));
            List<Instant> read = new ArrayList<>();
            try (Rows rows = disk.rowsUpTo(Table.DUE.key(), new Packer().time(Instant.EPOCH))) {
                for (boolean more = rows.first(); more; more = rows.next()) {
                    read.add(rows.key().time());
                }
            }
            assertThat(read).isEqualTo(times.subList(0, 3));
        }
    }

    @Test
    void deletedTextsGiveTheirRoomBack() {
        Batch texts = new Batch();
        Batch deletions = new Batch();
        for (int i = 0; i < 500; i++) {
            byte[] noise = new byte[2_000];
            new Random(i).nextBytes(noise);
            texts.put(Table.TEXTS.key().number(i), noise);
            deletions.delete(Table.TEXTS.key().number(i));
        }
        try (Disk disk = Disk.open(folder, "these")) {
            disk.write(texts);
        }
        try (Disk disk = Disk.open(folder, "these")) {
            assertThat(disk.bytes()).isGreaterThan(1_000_000);
            disk.write(deletions);
            disk.reclaim();
        }
        try (Disk disk = Disk.open(folder, "these")) {
            assertThat(disk.bytes()).isLessThan(200_000);
        }
    }

    @Test
    void aClosedDiskRefusesWorkAndRunsNoSequel() {
        Disk disk = Disk.open(folder, "these");
        disk.close();
        List<String> ran = new ArrayList<>();
        assertThatThrownBy(() -> disk.write(new Batch().put(key()).then(() -> ran.add("sequel"))))
                .isInstanceOf(DiskException.class);
        assertThat(ran).isEmpty();
    }
}
