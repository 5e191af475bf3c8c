package org.kibitz.training.boost;

import io.github.metarank.lightgbm4j.LGBMBooster;
import io.github.metarank.lightgbm4j.LGBMDataset;
import io.github.metarank.lightgbm4j.LGBMException;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Grows a forest with LightGBM, on one thread so that a seed always gives the same trees.
 *
 * @param settings in LightGBM's words, such as {@code objective=l2 num_leaves=31}
 */
public record Boosting(List<String> inputs, int trees, String settings, long seed) {
    private static final String COMMON =
            "verbosity=-1 num_threads=1 deterministic=true force_col_wise=true max_bin=63 feature_pre_filter=false";

    /** A loss that LightGBM lacks. */
    public interface Loss {
        /** Fills in the first and second derivative by each sample's score. */
        void derive(double[] scores, float[] gradients, float[] hessians);
    }

    private interface Round {
        void grow(LGBMBooster booster) throws LGBMException;
    }

    public Trees fit(List<Sample> samples) {
        return grow(samples, "", LGBMBooster::updateOneIter);
    }

    /** The samples' labels and weights are left to the loss. */
    public Trees fit(List<Sample> samples, Loss loss) {
        float[] gradients = new float[samples.size()];
        float[] hessians = new float[samples.size()];
        return grow(samples, " objective=custom", booster -> {
            loss.derive(booster.getPredict(0), gradients, hessians);
            booster.updateOneIterCustom(gradients, hessians);
        });
    }

    private Trees grow(List<Sample> samples, String objective, Round round) {
        if (samples.isEmpty()) {
            throw new IllegalArgumentException("There are too few games to train on.");
        }
        NativeLibrary.load();
        String all = COMMON + " seed=" + Long.hashCode(seed) + " " + settings + objective;
        try (LGBMDataset data =
                LGBMDataset.createFromMat(matrix(samples), samples.size(), inputs.size(), true, all, null)) {
            data.setFeatureNames(inputs.toArray(String[]::new));
            data.setField("label", column(samples, Sample::label));
            data.setField("weight", column(samples, Sample::weight));
            try (LGBMBooster booster = LGBMBooster.create(data, all)) {
                for (int tree = 0; tree < trees; tree++) {
                    round.grow(booster);
                }
                return Trees.of(booster.saveModelToString(0, 0, LGBMBooster.FeatureImportanceType.GAIN));
            }
        } catch (LGBMException e) {
            throw new IllegalStateException("LightGBM failed: " + e.getMessage(), e);
        }
    }

    private float[] matrix(List<Sample> samples) {
        int width = inputs.size();
        if ((long) samples.size() * width >= Integer.MAX_VALUE) {
            throw new IllegalArgumentException(samples.size() + " moves are too many for one forest. Lower --games.");
        }
        float[] matrix = new float[samples.size() * width];
        for (int i = 0; i < samples.size(); i++) {
            System.arraycopy(samples.get(i).row(), 0, matrix, i * width, width);
        }
        return matrix;
    }

    private static float[] column(List<Sample> samples, ToDoubleFunction<Sample> value) {
        float[] column = new float[samples.size()];
        for (int i = 0; i < column.length; i++) {
            column[i] = (float) value.applyAsDouble(samples.get(i));
        }
        return column;
    }
}
