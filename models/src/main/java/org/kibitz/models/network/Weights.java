package org.kibitz.models.network;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.kibitz.events.Json;

/** Named matrices of floats. On disk they are a gzipped safetensors file, which PyTorch's tools can read. */
public final class Weights {
    public static final String FILE = "weights.safetensors.gz";

    private final Map<String, float[][]> matrices = new TreeMap<>();

    /** Keeps the array itself. */
    public Weights put(String name, float[][] matrix) {
        matrices.put(name, matrix);
        return this;
    }

    /** Adds all the matrices of {@code other}. */
    public Weights putAll(Weights other) {
        matrices.putAll(other.matrices);
        return this;
    }

    public Set<String> names() {
        return Set.copyOf(matrices.keySet());
    }

    public boolean has(String name) {
        return matrices.containsKey(name);
    }

    /** @throws IllegalArgumentException if there is no such matrix */
    public float[][] get(String name) {
        float[][] matrix = matrices.get(name);
        if (matrix == null) {
            throw new IllegalArgumentException("it lacks the matrix " + name);
        }
        return matrix;
    }

    /** @throws IllegalArgumentException unless there is such a matrix, with this many rows */
    public float[][] get(String name, int rows) {
        float[][] matrix = get(name);
        if (matrix.length != rows) {
            throw new IllegalArgumentException(name + " has " + matrix.length + " rows, not " + rows);
        }
        return matrix;
    }

    /** A copy in whole multiples of 2 to the power of {@code -bits}, which compresses well. */
    public Weights rounded(int bits) {
        Weights copy = new Weights();
        matrices.forEach((name, matrix) -> {
            float[][] rounded = new float[matrix.length][matrix[0].length];
            for (int row = 0; row < matrix.length; row++) {
                for (int i = 0; i < matrix[row].length; i++) {
                    rounded[row][i] = Math.scalb((float) Math.round(Math.scalb(matrix[row][i], bits)), -bits);
                }
            }
            copy.put(name, rounded);
        });
        return copy;
    }

    /** Replaces the file in one step, so that a crash leaves the old one whole. */
    public void write(Path file) throws IOException {
        ObjectNode header = Json.mapper().createObjectNode();
        int size = 0;
        for (Map.Entry<String, float[][]> entry : matrices.entrySet()) {
            float[][] matrix = entry.getValue();
            ObjectNode tensor = header.putObject(entry.getKey()).put("dtype", "F32");
            tensor.putArray("shape").add(matrix.length).add(matrix[0].length);
            int start = size;
            size += matrix.length * matrix[0].length * Float.BYTES;
            tensor.putArray("data_offsets").add(start).add(size);
        }
        byte[] json = Json.mapper().writeValueAsBytes(header);
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES + json.length + size).order(ByteOrder.LITTLE_ENDIAN);
        FloatBuffer numbers = bytes.putLong(json.length).put(json).asFloatBuffer();
        for (float[][] matrix : matrices.values()) {
            for (float[] row : matrix) {
                numbers.put(row);
            }
        }
        Path draft = file.resolveSibling(file.getFileName() + ".part");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(draft), 1 << 16)) {
            out.write(bytes.array());
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Closes the stream. */
    public static Weights read(InputStream stream) throws IOException {
        try (stream;
                InputStream unzipped = new GZIPInputStream(stream, 1 << 16)) {
            byte[] file = unzipped.readAllBytes();
            ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
            int length = Math.toIntExact(bytes.getLong());
            Weights weights = new Weights();
            for (var entry : Json.mapper().readTree(file, Long.BYTES, length).properties()) {
                if (!entry.getKey().equals("__metadata__")) {
                    weights.put(entry.getKey(), matrix(entry.getValue(), bytes, Long.BYTES + length));
                }
            }
            return weights;
        } catch (BufferUnderflowException
                | ArithmeticException
                | IllegalArgumentException
                | IndexOutOfBoundsException e) {
            throw new IOException("it is not a safetensors file of 32-bit matrices", e);
        }
    }

    private static float[][] matrix(JsonNode tensor, ByteBuffer bytes, int dataStart) {
        int rows = tensor.at("/shape/0").asInt();
        int columns = tensor.at("/shape/1").asInt();
        FloatBuffer numbers =
                bytes.position(dataStart + tensor.at("/data_offsets/0").asInt()).asFloatBuffer();
        if (!tensor.path("dtype").asText().equals("F32")
                || Math.min(rows, columns) < 1
                || (long) rows * columns > numbers.remaining()) {
            throw new IllegalArgumentException("bad tensor " + tensor);
        }
        float[][] matrix = new float[rows][columns];
        for (float[] row : matrix) {
            numbers.get(row);
        }
        return matrix;
    }
}
