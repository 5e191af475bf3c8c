package org.kibitz.training.timing;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.timing.TimingEncoder;
import org.kibitz.timing.TimingInput;
import org.kibitz.timing.TimingRow;
import org.kibitz.training.boost.Line;
import org.kibitz.training.boost.Sample;

/** A question and the time that the player then took. */
record Example(TimingRow question, long spentMs, long tickMs, double weight) {
    static List<Example> of(Line line, TimingEncoder questions, double weight) {
        List<Example> examples = new ArrayList<>();
        long tickMs = Think.tickMs(line);
        questions.of(line.tags(), line.moves()).forEach((ply, question) -> {
            Long spentMs = ply < line.moves().size() ? line.moves().get(ply).spentMs() : null;
            if (spentMs != null) {
                examples.add(new Example(question, spentMs, tickMs, weight));
            }
        });
        return examples;
    }

    /** The level of the true time, if it lay this far, from 0 to 1, through the times that the clock reads alike. */
    double level(double through) {
        double low = Math.max(0, spentMs - tickMs / 2.0);
        return question.budget().level(low + through * (spentMs + tickMs / 2.0 - low));
    }

    double centre() {
        return question.row().get(TimingInput.CENTRE);
    }

    Sample labelled(double label) {
        return new Sample(question.row().values(), label, weight);
    }
}
