package org.kibitz.eval;

import java.util.List;
import org.kibitz.chess.Position;
import org.kibitz.events.Eval;
import org.kibitz.models.ModelException;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.classifier.Classification;
import org.kibitz.models.classifier.PositionClassifier;

/** The trained network as the evaluator's classifier. */
public final class NetworkClassifier implements Classifier {
    private final PositionClassifier network;

    private NetworkClassifier(PositionClassifier network) {
        this.network = network;
    }

    /**
     * Returns once the network has judged a position, so the first move does not pay for its start.
     *
     * @throws ModelException if the model cannot be used
     */
    public static NetworkClassifier load(ModelFiles files) {
        NetworkClassifier classifier = new NetworkClassifier(PositionClassifier.load(files));
        classifier.classify(List.of(Position.initial()));
        return classifier;
    }

    @Override
    public List<Verdict> classify(List<Position> positions) {
        return network.classify(positions).stream()
                .map(NetworkClassifier::verdict)
                .toList();
    }

    private static Verdict verdict(Classification answer) {
        return new Verdict(new Eval.Classes(answer.class3(), answer.class5(), answer.class11()), answer.cp());
    }
}
