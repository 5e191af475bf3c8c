package org.kibitz.training.rating;

import ai.djl.ndarray.NDArray;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.kibitz.events.Side;
import org.kibitz.models.network.Weights;
import org.kibitz.rating.PlayerEvidence;
import org.kibitz.rating.RatingNetworks;
import org.kibitz.training.network.Tensors;
import org.kibitz.training.network.Trainer;

/** Fits the engine network, on the few games that were probed. It is small, and held firmly near no correction. */
@SuppressWarnings("ArrayRecordComponent")
final class EngineStage {
    private static final int HIDDEN = 16;
    private static final int BATCH = 512;
    private static final int STEPS = 2000;
    private static final float PEAK_RATE = 0.01f;
    private static final float WEIGHT_DECAY = 0.5f;

    /** How often each game is shown, with its clocks varied. */
    private static final int VARIANTS = 6;

    private record Estimate(float[] inputs, float[] unaided, float[] share, float[] target) {}

    private EngineStage() {}

    /** A network that corrects nothing. */
    static Weights neutral() {
        return new Weights()
                .put(RatingNetworks.ENGINE + ".0.weight", new float[RatingNetworks.ENGINE_INPUTS][2])
                .put(RatingNetworks.ENGINE + ".0.bias", new float[1][2]);
    }

    static Weights fit(List<Example> probed, RatingNetworks networks, long seed) {
        Random random = new Random(seed);
        List<Estimate> estimates = new ArrayList<>();
        for (Example game : probed) {
            for (int variant = 0; variant < VARIANTS; variant++) {
                add(GameStage.varied(game, random), networks, random, estimates);
            }
        }
        try (Trainer trainer = new Trainer(new Weights(), seed, WEIGHT_DECAY)) {
            var network = trainer.network(RatingNetworks.ENGINE, RatingNetworks.ENGINE_INPUTS, HIDDEN, 2);
            trainer.fit(estimates, BATCH, STEPS, PEAK_RATE, (scratch, batch) -> {
                NDArray outputs = network.apply(Tensors.of(scratch, batch, Estimate::inputs))
                        .mul(Tensors.of(scratch, batch, Estimate::share))
                        .add(Tensors.of(scratch, batch, Estimate::unaided));
                return GameStage.errorAndCoverage(outputs, Tensors.of(scratch, batch, Estimate::target));
            });
            return trainer.weights();
        }
    }

    private static void add(Example game, RatingNetworks networks, Random random, List<Estimate> estimates) {
        List<List<PlayerEvidence>> evidence = game.evidence(networks);
        int plies = game.moves().size();
        for (int end : new int[] {plies, 1 + random.nextInt(plies), 1 + random.nextInt(plies)}) {
            for (Side side : Side.values()) {
                PlayerEvidence own = evidence.get(end).get(side.ordinal());
                PlayerEvidence other = random.nextDouble() < GameStage.OWN_MOVES_ONLY
                        ? PlayerEvidence.NONE
                        : evidence.get(end).get(1 - side.ordinal());
                RatingNetworks.Output unaided = networks.withoutEngine(own, other, game.context());
                estimates.add(new Estimate(
                        networks.engineInputs(own, other, game.context()),
                        new float[] {(float) unaided.level(), (float) unaided.logReach()},
                        new float[] {(float) RatingNetworks.judgedShare(own)},
                        GameStage.target(game.level(side))));
            }
        }
    }
}
