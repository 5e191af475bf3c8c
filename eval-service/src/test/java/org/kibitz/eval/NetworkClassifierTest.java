package org.kibitz.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Fen;
import org.kibitz.models.ModelFiles;

class NetworkClassifierTest {
    @Test
    void verdictsAreFromWhitesViewWhoeverMoves() {
        NetworkClassifier classifier = NetworkClassifier.load(ModelFiles.shipped());
        List<Classifier.Verdict> verdicts = classifier.classify(List.of(
                Fen.parse("1nb1kbn1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQ - 0 1"),
                Fen.parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NB1KBN1 b kq - 0 1")));
        assertThat(verdicts).extracting(each -> each.classes().class3()).containsExactly(2, 0);
        assertThat(verdicts.get(0).cp()).isGreaterThan(150);
        assertThat(verdicts.get(1).cp()).isLessThan(-150);
    }
}
