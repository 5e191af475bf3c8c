package org.kibitz.training.label;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.chess.Score;
import org.kibitz.engine.SearchResult;
import org.kibitz.engine.SearchResult.Line;

class LabelFileTest {
    private static final SearchResult TWO_LINES = new SearchResult(
            8, 2, new Line("e7e8q", new Score.Centipawns(-135)), new Line("a2a3", new Score.Mate(-12)));
    private static final SearchResult FORCED = new SearchResult(30, 0, new Line("h8g8", new Score.Mate(1)), null);
    private static final String FIRST = "first\t30 0 h8g8 #1;\n";
    private static final String SECOND = "second\t8 2 e7e8q -135 a2a3 #-12;\n";

    @TempDir
    Path folder;

    @Test
    void eachSearchIsOnDiskAtOnceAndOnlyOnce() throws IOException {
        Path path = folder.resolve("new/labels.tsv");
        try (LabelFile file = new LabelFile(path)) {
            file.add("first", FORCED);
            file.add("second", TWO_LINES);
            file.add("first", FORCED);
            assertThat(Files.readString(path)).isEqualTo(FIRST + SECOND);
        }
    }

    @Test
    void aLineTornAtAnyByteIsMissingAndDoesNotSpoilTheNext() throws IOException {
        Path path = folder.resolve("labels.tsv");
        for (int kept = 0; kept < SECOND.length() - 1; kept++) {
            Files.writeString(path, FIRST + SECOND.substring(0, kept));
            try (LabelFile file = new LabelFile(path)) {
                assertThat(file.get("second")).isNull();
                file.add("second", TWO_LINES);
            }
            try (LabelFile file = new LabelFile(path)) {
                assertThat(file.get("first")).isEqualTo(FORCED);
                assertThat(file.get("second")).isEqualTo(TWO_LINES);
                assertThat(file.size()).isEqualTo(2);
            }
        }
    }

    @Test
    void aTornLineThatAnotherWriterRanIntoGivesNoWrongLabel() throws IOException {
        Path path = Files.writeString(folder.resolve("labels.tsv"), "second\t8 2 e7e8q -1" + FIRST + "\0\0\0\n");
        try (LabelFile file = new LabelFile(path)) {
            assertThat(file.get("first")).isNull();
            assertThat(file.get("second")).isNull();
        }
    }

    @Test
    void twoWritersShareAFile() throws IOException {
        Path path = folder.resolve("labels.tsv");
        try (LabelFile one = new LabelFile(path);
                LabelFile other = new LabelFile(path)) {
            one.add("first", FORCED);
            other.add("second", TWO_LINES);
            one.add("third", TWO_LINES);
        }
        try (LabelFile file = new LabelFile(path)) {
            assertThat(file.size()).isEqualTo(3);
            assertThat(file.get("second")).isEqualTo(TWO_LINES);
        }
    }
}
