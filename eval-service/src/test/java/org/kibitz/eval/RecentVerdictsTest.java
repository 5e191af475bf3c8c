package org.kibitz.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.kibitz.chess.Position;
import org.kibitz.events.Eval;

class RecentVerdictsTest {
    @Test
    void aPositionIsJudgedOnceAndKeepsItsOwnVerdict() {
        Position start = Position.initial();
        List<Position> next =
                start.legalMoves().stream().limit(3).map(start::play).toList();
        List<Position> asked = new ArrayList<>();
        Classifier classifier = new RecentVerdicts(positions -> {
            asked.addAll(positions);
            return positions.stream()
                    .map(each -> new Classifier.Verdict(new Eval.Classes(1, 2, 5), next.indexOf(each)))
                    .toList();
        });
        classifier.classify(List.of(next.get(1)));
        assertThat(classifier.classify(List.of(next.get(2), next.get(1), next.get(0), next.get(2))))
                .extracting(Classifier.Verdict::cp)
                .containsExactly(2, 1, 0, 2);
        assertThat(asked).containsExactlyInAnyOrderElementsOf(next);
    }
}
