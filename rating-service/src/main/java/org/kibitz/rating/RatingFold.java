package org.kibitz.rating;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Features;
import org.kibitz.events.GameTags;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Ratings;
import org.kibitz.events.Ratings.Estimate;
import org.kibitz.events.Ratings.Range;
import org.kibitz.events.Side;
import org.kibitz.models.ModelFiles;
import org.kibitz.rating.RatingState.Shown;
import org.kibitz.rating.move.Jury;
import org.kibitz.rating.move.MoveReader;
import org.kibitz.stage.PlyFold;

/** Both players' running Elo, from the moves and clocks alone. Safe for many threads. */
public final class RatingFold implements PlyFold<RatingState> {
    /** The share of the way to the newest estimate that the shown one moves each ply. */
    private static final float FOLLOW = 0.5f;

    private final MoveReader reader;
    private final Jury jury;
    private final Calibration calibration;

    public RatingFold(RatingModel model) {
        this.reader = model.reader();
        this.jury = model.jury();
        this.calibration = model.calibration();
    }

    public static RatingFold load(ModelFiles models) {
        return new RatingFold(RatingModel.load(models));
    }

    @Override
    public Class<RatingState> stateType() {
        return RatingState.class;
    }

    @Override
    public RatingState initial(GameTags tags) {
        Shown average = latest(Evidence.NONE, Side.WHITE);
        return new RatingState(MoveReader.Memory.START, Evidence.NONE, average, average);
    }

    @Override
    public Step<RatingState> step(GameTags tags, RatingState state, PlyRecord move) {
        Setting setting = Setting.of(tags, move.clocks());
        if (move.resultSignal()) {
            return published(state, move, setting, null);
        }
        MoveReader.Read read = reader.read(move, state.memory());
        Evidence evidence = state.evidence().after(read.clues(), jury.score(read.clues()));
        Shown white = latest(evidence, Side.WHITE);
        Shown black = latest(evidence, Side.BLACK);
        float follow = evidence.plies() == 1 ? 1 : FOLLOW;
        RatingState after = new RatingState(
                read.memory(),
                evidence,
                state.white().towards(white, follow),
                state.black().towards(black, follow));
        Integer impact = null;
        if (evidence.plies() > 2) {
            Shown before = latest(state.evidence(), move.color());
            impact = Math.round(main(move.color() == Side.WHITE ? white : black, setting) - main(before, setting));
        }
        return published(after, move, setting, impact);
    }

    private Shown latest(Evidence evidence, Side side) {
        double[] terms = Term.all(evidence, side);
        return new Shown(
                (float) calibration.lichess().elo(terms),
                (float) calibration.own().elo(terms),
                (float) calibration.fide().elo(terms));
    }

    private Step<RatingState> published(RatingState state, PlyRecord move, Setting setting, @Nullable Integer impact) {
        Ratings ratings =
                new Ratings(estimate(state, Side.WHITE, setting), estimate(state, Side.BLACK, setting), impact);
        return new Step<>(state, move.withParts(null, null, null, ratings));
    }

    private Estimate estimate(RatingState state, Side side, Setting setting) {
        Evidence evidence = state.evidence();
        Tallies tallies = evidence.of(side);
        Shown shown = state.shown(side);
        Range own = calibration.own().interval().around(shown.own(), evidence);
        Range main = setting == Setting.AGAINST_COMPUTER
                ? own
                : calibration.lichess().interval().around(shown.lichess(), evidence);
        Range fide = setting == Setting.OVER_THE_BOARD
                ? calibration.fide().interval().around(shown.fide(), evidence)
                : null;
        Ratings.Phases phases = new Ratings.Phases(
                moved(main, evidence.lead(side, Features.Phase.OPENING)),
                moved(main, evidence.lead(side, Features.Phase.MIDDLEGAME)),
                moved(main, evidence.lead(side, Features.Phase.ENDGAME)));
        return new Estimate(
                main.elo(),
                main.low(),
                main.high(),
                fide,
                tallies.sum(Tally.MOVES) == 0 ? null : own,
                phases,
                tallies.accuracy(),
                tallies.timeFit());
    }

    private static float main(Shown shown, Setting setting) {
        return setting == Setting.AGAINST_COMPUTER ? shown.own() : shown.lichess();
    }

    private static @Nullable Integer moved(Range estimate, @Nullable Double lead) {
        return lead == null ? null : Integer.valueOf(estimate.elo() + (int) Math.round(lead));
    }
}
