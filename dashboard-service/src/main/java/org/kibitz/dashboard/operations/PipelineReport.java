package org.kibitz.dashboard.operations;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.ReviewQueue;
import org.kibitz.events.DeadLetter;
import org.kibitz.events.Utf16Text;

/** How the pipeline is doing. */
public record PipelineReport(
        Instant at,
        int games,
        int clients,
        ReviewQueue.Backlog review,
        List<StageFigures> stages,
        Map<String, Double> tiers,
        List<Letter> deadLetters) {

    /** @param lag the input records that it has yet to read; null if that is not known */
    public record StageFigures(
            String name, double perSecond, @Nullable Long lag, TopicSample.@Nullable Latency latency) {}

    /** A dead letter, short enough to list. */
    public record Letter(
            Instant at,
            String service,
            String topic,
            int partition,
            long offset,
            @Nullable String key,
            @Nullable String cause,
            @Nullable String value) {

        private static final int LONGEST = 1_000;

        public static Letter of(DeadLetter letter, @Nullable String value, Instant at) {
            return new Letter(
                    at,
                    letter.service(),
                    letter.topic(),
                    letter.partition(),
                    letter.offset(),
                    cut(letter.key()),
                    cut(letter.cause()),
                    cut(value));
        }

        private static @Nullable String cut(@Nullable String text) {
            return text == null ? null : Utf16Text.cut(text, LONGEST);
        }
    }
}
