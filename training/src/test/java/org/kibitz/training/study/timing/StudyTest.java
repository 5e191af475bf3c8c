package org.kibitz.training.study.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDManager;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Position;
import org.kibitz.training.boost.Sample;
import org.kibitz.training.network.Djl;

class StudyTest {
    @Test
    void thePapersNetworkHasItsWidths() {
        assertThat(Design.PAPER.widths()).containsExactly(8, 512, 512, 256, 256, 128, 1);
        assertThat(new Design(64, 3, PaperInput.CLOCK).widths()).containsExactly(7, 64, 64, 32, 1);
    }

    @Test
    void aNetworkLearnsFromTheClockUnlessThatIsLeftOut() {
        List<Sample> samples = IntStream.range(0, 200)
                .mapToObj(seconds -> new Sample(row(seconds), seconds / 20.0, 1))
                .toList();
        List<float[]> asked = List.of(row(40), row(160));
        try (NDManager manager = Djl.newManager()) {
            double[] seeing = new PaperNetwork(manager, new Design(32, 3, null), samples, 150, 1).seconds(asked);
            double[] blind =
                    new PaperNetwork(manager, new Design(32, 3, PaperInput.CLOCK), samples, 5, 1).seconds(asked);

            assertThat(seeing).containsExactly(new double[] {2, 8}, within(0.7));
            assertThat(blind[0]).isEqualTo(blind[1]);
        }
    }

    @Test
    void everyPairingNamesAStrategyOrADesign() {
        List<String> designs = PaperTables.DESIGNS.stream().map(Design::label).toList();

        assertThat(PaperTables.ALL.stream()
                        .flatMap(experiment -> experiment.pairings().stream())
                        .flatMap(pairing -> Stream.of(pairing.white(), pairing.black())))
                .containsAll(designs)
                .allMatch(name -> designs.contains(name) || name.matches("linear|hyatt|served|(even|plan)(:\\d+)?"));
    }

    private static float[] row(int seconds) {
        return PaperInput.row(1500, 1500, Position.initial(), 1000.0 * seconds);
    }
}
