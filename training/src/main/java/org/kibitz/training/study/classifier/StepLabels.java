package org.kibitz.training.study.classifier;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.events.Eval;
import org.kibitz.events.GameEvent;
import org.kibitz.events.GameTags;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;
import org.kibitz.feature.FeatureStage;
import org.kibitz.training.label.Labels;

/** Gives played and random positions alike the quick search's score, each as a game of one move. */
final class StepLabels {
    private static final int BATCH = 256;
    private static final int MATE_CP = 10_000;

    private StepLabels() {}

    static List<Labelled> label(Labels labels, List<Sampler.Step> steps) {
        List<Labelled> labelled = new ArrayList<>();
        for (int start = 0; start < steps.size(); start += BATCH) {
            List<GameEvent> events = steps.subList(start, Math.min(steps.size(), start + BATCH)).stream()
                    .flatMap(step -> FeatureStage.events(update(step)).stream())
                    .toList();
            for (GameEvent event : labels.label(events)) {
                if (event instanceof PlyRecord move) {
                    labelled.add(new Labelled(Fen.parse(move.fen()), cp(Objects.requireNonNull(move.eval()))));
                }
            }
        }
        return labelled;
    }

    private static Update update(Sampler.Step step) {
        Position before = step.before();
        String variant = before.isChess960() ? "chess960" : null;
        GameTags tags =
                new GameTags(null, null, null, null, null, null, null, null, Fen.write(before), variant, null, null);
        UpdateMove move = new UpdateMove(Uci.write(before, step.move()), null, null, null, null);
        return new Update("study", "study", 0, List.of(move), null, false, tags, null, null, null);
    }

    private static int cp(Eval eval) {
        Integer cp = eval.cp();
        return cp != null ? cp : MATE_CP * (int) Math.signum(eval.winPercent() - 50);
    }
}
