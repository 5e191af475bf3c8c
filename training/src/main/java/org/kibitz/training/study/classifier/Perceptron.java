package org.kibitz.training.study.classifier;

import ai.djl.Device;
import ai.djl.Model;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.Parameter;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.core.Linear;
import ai.djl.nn.norm.BatchNorm;
import ai.djl.nn.norm.Dropout;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.GradientCollector;
import ai.djl.training.Trainer;
import ai.djl.training.initializer.XavierInitializer;
import ai.djl.training.loss.Loss;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.kibitz.models.classifier.ScoreClasses;
import org.kibitz.training.network.Djl;

/** The paper's network and its training: 1048-500-50 with batch normalisation and dropout, Adam, batches of 128. */
final class Perceptron implements AutoCloseable {
    static final int BATCH = 128;

    private static final List<Integer> HIDDEN = List.of(1048, 500, 50);
    private static final float DROPOUT = 0.2f;

    private final Encoding encoding;
    private final ScoreClasses scale;
    private final Random random;
    private final NDManager manager = Djl.newManager();
    private final ByteBuffer buffer = manager.allocateDirect(BATCH * Encoding.WIDTH * Float.BYTES);
    private final Model model;
    private final Trainer trainer;

    Perceptron(Encoding encoding, ScoreClasses scale, long seed) {
        this.encoding = encoding;
        this.scale = scale;
        random = new Random(seed);
        manager.getEngine().setRandomSeed(Long.hashCode(seed));
        SequentialBlock block = new SequentialBlock();
        for (int width : HIDDEN) {
            block.add(Linear.builder().setUnits(width).build())
                    .add(BatchNorm.builder().build())
                    .add(Activation.reluBlock())
                    .add(Dropout.builder().optRate(DROPOUT).build());
        }
        block.add(Linear.builder().setUnits(scale.classes()).build());
        model = manager.getEngine().newModel("perceptron", Device.cpu());
        model.setBlock(block);
        Optimizer adam = Optimizer.adam()
                .optLearningRateTracker(Tracker.fixed(0.001f))
                .optBeta1(0.9f)
                .optBeta2(0.99f)
                .optEpsilon(1e-8f)
                .build();
        // Keras's default, as the paper names none.
        XavierInitializer glorot =
                new XavierInitializer(XavierInitializer.RandomType.UNIFORM, XavierInitializer.FactorType.AVG, 3);
        trainer = model.newTrainer(new DefaultTrainingConfig(Loss.softmaxCrossEntropyLoss())
                .optOptimizer(adam)
                .optInitializer(glorot, Parameter.Type.WEIGHT)
                .optDevices(new Device[] {Device.cpu()}));
        trainer.initialize(new Shape(BATCH, Encoding.WIDTH));
    }

    /** One pass in a new order, less the positions that do not fill a batch. */
    void learn(List<Labelled> positions) {
        List<Labelled> order = new ArrayList<>(positions);
        Collections.shuffle(order, random);
        for (int start = 0; start + BATCH <= order.size(); start += BATCH) {
            List<Labelled> batch = order.subList(start, start + BATCH);
            try (NDManager scratch = manager.newSubManager()) {
                try (GradientCollector collector = trainer.newGradientCollector()) {
                    NDArray classes = scratch.create(batch.stream()
                            .mapToInt(labelled -> scale.classOf(labelled.cp()))
                            .toArray());
                    NDList outputs = trainer.forward(inputs(batch, scratch));
                    collector.backward(trainer.getLoss().evaluate(new NDList(classes), outputs));
                }
                trainer.step();
            }
        }
    }

    Marks mark(List<Labelled> positions) {
        Marks marks = new Marks();
        int classes = scale.classes();
        for (int start = 0; start < positions.size(); start += BATCH) {
            List<Labelled> batch = positions.subList(start, Math.min(positions.size(), start + BATCH));
            try (NDManager scratch = manager.newSubManager()) {
                float[] chances = trainer.evaluate(inputs(batch, scratch))
                        .head()
                        .softmax(1)
                        .toFloatArray();
                for (int i = 0; i < batch.size(); i++) {
                    marks.add(
                            Arrays.copyOfRange(chances, i * classes, (i + 1) * classes),
                            scale.classOf(batch.get(i).cp()));
                }
            }
        }
        return marks;
    }

    private NDList inputs(List<Labelled> batch, NDManager scratch) {
        buffer.clear().limit(batch.size() * Encoding.WIDTH * Float.BYTES);
        for (int i = 0; i < batch.size(); i++) {
            buffer.asFloatBuffer()
                    .put(i * Encoding.WIDTH, encoding.encode(batch.get(i).position()));
        }
        return new NDList(scratch.create(buffer, new Shape(batch.size(), Encoding.WIDTH), DataType.FLOAT32));
    }

    @Override
    public void close() {
        trainer.close();
        model.close();
        manager.close();
    }
}
