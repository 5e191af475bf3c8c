package org.kibitz.models.endgame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.StringArray;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Checks the tables against Miguel Ballicora's, through his own probing library (MIT). */
class GaviotaTest {
    private static final Path TABLES = Path.of("/usr/share/gaviotatb/gtb4");
    private static final Path LIBRARY = Path.of("/usr/lib/libgaviotatb.so.1");
    /** Held because the library keeps the pointer. */
    private static final StringArray PATHS = new StringArray(new String[] {TABLES.toString()});

    private static final int COMPRESSION = 4;
    private static final int NO_SQUARE = 64;
    private static final byte KING = 6;
    private static final int DRAWN = 0;
    private static final int WHITE_MATES = 1;

    private static final class Probe {
        static native Pointer init(int verbosity, int compression, Pointer paths);

        static native int cache(long bytes, int shareForResults);

        static native int probe(
                int turn,
                int enPassant,
                int castling,
                int[] whiteSquares,
                int[] blackSquares,
                byte[] whiteMen,
                byte[] blackMen,
                int[] result,
                int[] plies);
    }

    @Test
    void everyPositionAgreesWithGaviota() {
        assumeTrue(
                Files.exists(TABLES) && Files.exists(LIBRARY), "needs Debian's packages gaviotatb and libgaviotatb1");
        Map<String, String> names = Map.of("init", "tb_init", "cache", "tbcache_init", "probe", "tb_probe_hard");
        FunctionMapper mapper = (library, method) -> names.get(method.getName());
        Native.register(
                Probe.class,
                NativeLibrary.getInstance(LIBRARY.toString(), Map.of(Library.OPTION_FUNCTION_MAPPER, mapper)));
        Probe.init(0, COMPRESSION, PATHS);
        Probe.cache(8 << 20, 0);
        int checked = 0;
        for (Ending ending : Ending.values()) {
            for (boolean strong : List.of(true, false)) {
                for (EndgamePosition setup : EndgamePosition.all(ending, strong)) {
                    if (Tables.plies(setup) != gaviota(setup)) {
                        fail(setup + " has " + Tables.plies(setup) + " plies, and in Gaviota " + gaviota(setup));
                    }
                    checked++;
                }
            }
        }
        assertThat(checked).isEqualTo(368_452 + 399_112 + 331_352);
    }

    private static int gaviota(EndgamePosition setup) {
        int[] result = new int[1];
        int[] plies = new int[1];
        int found = Probe.probe(
                setup.strongToMove() ? 0 : 1,
                NO_SQUARE,
                0,
                new int[] {setup.king(), setup.man(), NO_SQUARE},
                new int[] {setup.loneKing(), NO_SQUARE},
                new byte[] {KING, (byte) (setup.ending().role().ordinal() + 1), 0},
                new byte[] {KING, 0},
                result,
                plies);
        if (found == 0 || (result[0] != DRAWN && result[0] != WHITE_MATES)) {
            fail("Gaviota has no answer for " + setup);
        }
        return result[0] == DRAWN ? Tables.DRAW : plies[0];
    }
}
