package org.kibitz.training.form;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.engine.RootPosition;
import org.kibitz.engine.Search;
import org.kibitz.engine.SearchLimits;
import org.kibitz.engine.SearchPriority;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Side;
import org.kibitz.events.Update;
import org.kibitz.events.UpdateMove;
import org.kibitz.feature.FeatureStage;
import org.kibitz.ingest.play.ComputerPlayer;
import org.kibitz.ingest.play.MatchView;
import org.kibitz.ingest.play.PlaySessions;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.human.Conditions;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.human.LastMoves;
import org.kibitz.rating.RatingFold;
import org.kibitz.testing.Needs;
import org.kibitz.training.boost.Line;
import org.kibitz.training.label.Labels;

/** Games on {@code /play}, from the person's moves to their rating. */
@Tag("long")
class PlayTest {
    private static final RatingFold FOLD = RatingFold.load(ModelFiles.shipped());
    private static final HumanModel HUMAN = HumanModel.load(ModelFiles.shipped());
    private static final String KEY = "0123456789abcdef";
    private static final int GAMES = 3;
    private static final List<Integer> SECONDS = List.of(0, 1, 6, 11);

    private enum Person {
        RANDOM,
        MIDDLING,
        ENGINE
    }

    @Test
    void everyoneIsRatedAndBetterMovesRateHigherAtAnyPace(@TempDir Path cache) throws IOException {
        List<List<Double>> means = new ArrayList<>();
        try (Labels labels = Labels.open(Needs.stockfish(), cache)) {
            for (Person person : Person.values()) {
                double[] sums = new double[SECONDS.size()];
                for (int game = 0; game < GAMES; game++) {
                    Update played = play(person, new Random(game), labels);
                    assertThat(played.moves().size()).isGreaterThanOrEqualTo(19);
                    for (int pace = 0; pace < sums.length; pace++) {
                        sums[pace] += (double) rating(played, SECONDS.get(pace), labels) / GAMES;
                    }
                }
                means.add(Arrays.stream(sums).boxed().toList());
            }
        }
        for (int weaker = 0; weaker + 1 < means.size(); weaker++) {
            assertThat(Collections.max(means.get(weaker)))
                    .as("%s", means)
                    .isLessThan(Collections.min(means.get(weaker + 1)));
        }
    }

    private static Update play(Person person, Random random, Labels labels) {
        AtomicReference<Update> last = new AtomicReference<>();
        PlaySessions sessions = new PlaySessions(
                new ComputerPlayer(labels.engines(), random),
                Runnable::run,
                last::set,
                Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
        MatchView view = sessions.open(KEY, Side.WHITE, List.of());
        while (view.result() == null) {
            view = sessions.play(KEY, view.moves().size() + 1, choose(person, view, random, labels), null);
        }
        return last.get();
    }

    /** The middling person draws from the moves of a 1400. */
    private static String choose(Person person, MatchView view, Random random, Labels labels) {
        Position position = Fen.parse(view.fen());
        if (person == Person.ENGINE) {
            Search search = new Search(RootPosition.of(position), new SearchLimits(20_000, 20_000, 1));
            return labels.engines()
                    .search(search, SearchPriority.now(SearchPriority.Urgency.BACKFILL))
                    .join()
                    .best()
                    .move();
        }
        if (person == Person.MIDDLING) {
            double lot = random.nextDouble();
            for (var choice : HUMAN.score(position, LastMoves.NONE)
                    .at(1400, Conditions.of(null, false))
                    .likeliest(view.legal().size())) {
                lot -= choice.probability();
                if (lot < 0) {
                    return Uci.write(position, choice.move());
                }
            }
        }
        return view.legal().get(random.nextInt(view.legal().size()));
    }

    private static int rating(Update played, int seconds, Labels labels) {
        List<UpdateMove> timed = new ArrayList<>();
        for (UpdateMove move : played.moves()) {
            long spentMs = timed.size() % 2 == 0 ? 500L * seconds * timed.size() : 0;
            timed.add(new UpdateMove(move.uci(), null, 600_000 - spentMs, null, null));
        }
        Update update = new Update(
                played.source(),
                played.gameId(),
                0,
                timed,
                null,
                true,
                played.tags(),
                played.result(),
                null,
                Instant.EPOCH);
        List<PlyRecord> moves = labels.label(FeatureStage.events(update)).stream()
                .filter(PlyRecord.class::isInstance)
                .map(PlyRecord.class::cast)
                .toList();
        return new Line(played.tags(), moves)
                .through(FOLD)
                .get(moves.size() - 1)
                .output()
                .rating()
                .white()
                .elo();
    }
}
