package org.kibitz.models.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetworkTest {
    private final Weights weights = new Weights()
            .put("toy.0.weight", new float[][] {{1, -1}, {2, 0}, {0, 1}, {1, 1}, {0.25f, 0}})
            .put("toy.0.bias", new float[][] {{0.5f, -9}})
            .put("toy.1.weight", new float[][] {{2}, {100}})
            .put("toy.1.bias", new float[][] {{-20.25f}});

    @Test
    void onlyTheHiddenLayersAreRectifiedAndRounded() {
        Network network = Network.of(weights, "toy", 5, 1);
        double[] inputs = {1, 2, 3, -1, 1};

        assertThat(network.apply(inputs)).containsExactly(2 * 4.75 - 20.25);
        assertThat(network.quantized(1).apply(inputs)).containsExactly(2 * 4.5 - 20.25);
    }

    @Test
    void anEmbeddingBagAddsItsRowsToTheStart() {
        EmbeddingBag bag = new EmbeddingBag(weights.get("toy.0.weight"));

        assertThat(bag.activate(new int[] {0, 0, 1, 3, 4}, new float[] {1, 0})).containsExactly(6.25, 0);
    }

    @Test
    void weightsComeBackFromTheirFile(@TempDir Path folder) throws IOException {
        weights.write(folder.resolve(Weights.FILE));
        Weights read = Weights.read(Files.newInputStream(folder.resolve(Weights.FILE)));

        assertThat(read.names()).isEqualTo(weights.names());
        weights.names().forEach(name -> assertThat(read.get(name)).isDeepEqualTo(weights.get(name)));
    }

    @Test
    void theWrongShapeOrFileIsRefused() throws IOException {
        assertThatThrownBy(() -> Network.of(weights, "toy", 4, 1)).hasMessage("toy.0.weight has 5 rows, not 4");
        assertThatThrownBy(() -> Network.of(weights, "toy", 5, 2)).hasMessage("toy has 1 outputs, not 2");
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(new byte[] {99, 0, 0, 0, 0, 0, 0, 0, '{'});
        }
        assertThatThrownBy(() -> Weights.read(new ByteArrayInputStream(zipped.toByteArray())))
                .hasMessageContaining("not a safetensors file");
    }
}
