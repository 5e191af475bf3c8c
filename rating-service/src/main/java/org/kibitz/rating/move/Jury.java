package org.kibitz.rating.move;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Networks that read the same codes, and whose scores are averaged. */
public record Jury(Coder coder, List<Network> networks) {
    public static final String FILE = "networks.bin.gz";

    /** A move's evidence on both scales: what it adds to the sums above and below the line of a weighted mean. */
    public record Score(double value, double weight, double fideValue, double fideWeight) {}

    public Jury {
        if (networks.isEmpty()) {
            throw new IllegalArgumentException("it holds no network");
        }
    }

    public Score score(Clues move) {
        double[] sums = new double[4];
        for (Network network : networks) {
            float[] outputs = network.score(move.codes());
            sums[0] += outputs[Network.Output.VALUE.ordinal()];
            sums[1] += Network.weight(outputs[Network.Output.WEIGHT.ordinal()]);
            sums[2] += outputs[Network.Output.FIDE_VALUE.ordinal()];
            sums[3] += Network.weight(outputs[Network.Output.FIDE_WEIGHT.ordinal()]);
        }
        int count = networks.size();
        return new Score(sums[0] / count, sums[1] / count, sums[2] / count, sums[3] / count);
    }

    /** Writes them gzipped, and closes the stream. */
    public void write(OutputStream stream) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(stream)))) {
            out.writeByte(coder.cuts().length);
            for (float[] cuts : coder.cuts()) {
                out.writeByte(cuts.length);
                for (float cut : cuts) {
                    out.writeFloat(cut);
                }
            }
            out.writeByte(networks.size());
            for (Network network : networks) {
                network.write(out);
            }
        }
    }

    /** Reads what {@link #write} wrote, and closes the stream. */
    public static Jury read(InputStream stream) throws IOException {
        try (InputStream unzipped = new GZIPInputStream(stream)) {
            var in = new DataInputStream(new ByteArrayInputStream(unzipped.readAllBytes()));
            float[][] cuts = new float[in.readUnsignedByte()][];
            for (int input = 0; input < cuts.length; input++) {
                cuts[input] = new float[in.readUnsignedByte()];
                for (int i = 0; i < cuts[input].length; i++) {
                    cuts[input][i] = in.readFloat();
                }
            }
            Coder coder = new Coder(cuts);
            List<Network> networks = new ArrayList<>();
            for (int left = in.readUnsignedByte(); left > 0; left--) {
                networks.add(Network.read(in, coder.size()));
            }
            return new Jury(coder, List.copyOf(networks));
        }
    }
}
