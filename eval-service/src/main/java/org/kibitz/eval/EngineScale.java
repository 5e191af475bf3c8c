package org.kibitz.eval;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kibitz.engine.Probe;
import org.kibitz.events.BadJsonException;
import org.kibitz.events.Json;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;

/**
 * Brings an engine's centipawns to the scale of the engine that the models were trained with, before they become a win
 * percent. That engine keeps the published formula: on 5,838 training positions its own slope, 1.07, would lower the RMS
 * error only from 6.62 to 6.57 points.
 *
 * @param warning what to tell a user of an engine that the models have not been checked with
 */
public record EngineScale(double factor, @Nullable String warning) {
    public static final String MODEL = "scale";
    public static final String FILE = "slopes.json";
    public static final int FORMAT = 1;
    public static final EngineScale SAME = new EngineScale(1, null);

    /** Engines that score within 5% of the models' own, and leave the models' errors unchanged. */
    private static final Set<String> SAME_SCALE = Set.of("Stockfish 17.1");

    /** By each engine's name, the factor with which its quick scores best match Lichess's deep ones. */
    public record Slopes(Map<String, Double> byEngine) {
        /** @throws ModelException if the file cannot be used */
        public static Slopes load(ModelFiles files) {
            files.card(MODEL, FORMAT);
            Slopes slopes;
            try (InputStream in = files.open(MODEL, FILE)) {
                slopes = Json.read(in.readAllBytes(), Slopes.class);
            } catch (IOException | BadJsonException e) {
                throw new ModelException("Cannot read the scale model's " + FILE + ": " + e.getMessage(), e);
            }
            if (slopes.byEngine() == null
                    || !slopes.byEngine().containsKey(Probe.TRAINED_WITH)
                    || !slopes.byEngine().values().stream().allMatch(slope -> slope != null && slope > 0)) {
                throw new ModelException(
                        "The scale model's " + FILE + " needs slopes above 0, and one for " + Probe.TRAINED_WITH + ".");
            }
            return slopes;
        }
    }

    /** @param engine as it names itself */
    public static EngineScale of(String engine, ModelFiles files) {
        if (engine.equals(Probe.TRAINED_WITH)) {
            return SAME;
        }
        Map<String, Double> slopes = Slopes.load(files).byEngine();
        Double own = slopes.get(engine);
        if (SAME_SCALE.contains(engine)) {
            return own == null ? SAME : new EngineScale(own / slopes.getOrDefault(Probe.TRAINED_WITH, 1.0), null);
        }
        String other = "The engine is " + engine + ", but the models were trained with " + Probe.TRAINED_WITH + ".";
        return own == null
                ? new EngineScale(
                        1,
                        other + " Its scores have another scale, so judgements, chances, think times and ratings may be"
                                + " off. 'kibitz train scale' calibrates it.")
                : new EngineScale(
                        own / slopes.getOrDefault(Probe.TRAINED_WITH, 1.0),
                        other + " Its win percent is calibrated, but think times and ratings may still be off.");
    }
}
