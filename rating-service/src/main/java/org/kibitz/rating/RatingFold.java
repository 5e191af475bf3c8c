package org.kibitz.rating;

import org.jspecify.annotations.Nullable;
import org.kibitz.events.Clocks;
import org.kibitz.events.Eval;
import org.kibitz.events.Features;
import org.kibitz.events.GameTags;
import org.kibitz.events.PlyRecord;
import org.kibitz.events.Ratings;
import org.kibitz.events.Ratings.Estimate;
import org.kibitz.events.Ratings.Range;
import org.kibitz.events.Side;
import org.kibitz.models.ModelFiles;
import org.kibitz.models.human.Conditions;
import org.kibitz.models.trees.inputs.EngineView;
import org.kibitz.models.trees.inputs.Played;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.rating.RatingNetworks.Context;
import org.kibitz.rating.RatingState.Player;
import org.kibitz.rating.move.MoveEvidence;
import org.kibitz.rating.move.MoveReader;
import org.kibitz.rating.move.MoveTime;
import org.kibitz.rating.move.ObservedMove;
import org.kibitz.rating.move.ProbeFindings;
import org.kibitz.stage.PlyFold;

/** Both players' running Elo, from the moves and clocks alone. Safe for many threads. */
public final class RatingFold implements PlyFold<RatingState> {
    /** The share of the way to the newest estimate that the shown one moves each ply. */
    private static final float FOLLOW = 0.5f;

    private final MoveReader reader;
    private final RatingNetworks networks;
    private final Calibration calibration;

    public RatingFold(RatingModel model) {
        this.reader = new MoveReader(model.human());
        this.networks = model.networks();
        this.calibration = model.calibration();
    }

    public static RatingFold load(ModelFiles models) {
        return new RatingFold(RatingModel.load(models));
    }

    /** An estimate on the Lichess scale, on FIDE's. */
    public static Range fide(Range level) {
        double elo = Conditions.fideOfLevel(level.elo());
        return Range.around(elo, Conditions.fideOfLevel(level.high()) - elo);
    }

    @Override
    public Class<RatingState> stateType() {
        return RatingState.class;
    }

    @Override
    public RatingState initial(GameTags tags) {
        return RatingState.START;
    }

    @Override
    public Step<RatingState> step(GameTags tags, RatingState state, PlyRecord move) {
        Setting setting = Setting.of(tags, move.clocks());
        if (move.resultSignal()) {
            return published(state, move, setting, null);
        }
        boolean overTheBoard = setting == Setting.OVER_THE_BOARD;
        Side side = move.color();
        Played played = Played.of(move);
        EngineView engine = EngineView.of(move, state.engine());
        ProbeFindings probe = ProbeFindings.of(played.before(), state.engine(), engine);
        MoveEvidence evidence = reader.read(ObservedMove.of(move, played, overTheBoard, probe), state.last());
        MoveTime think = MoveTime.of(move);
        Eval eval = move.eval();
        Double accuracy = eval == null || engine == null || engine.loss() == null ? null : eval.accuracy();
        Tallies sums = state.tallies()
                .of(side)
                .after(accuracy)
                .after(move.ply(), think, calibration.difficulty().of(evidence));
        GameTallies tallies = state.tallies().with(side, sums, tempo(move.clocks()));

        // Few games over the board have clocks, and they are nearly all masters': there the pace does not count.
        PlayerEvidence before = state.player(side).evidence();
        PlayerEvidence mover = networks.add(before, evidence, overTheBoard ? null : think);
        PlayerEvidence other = state.player(side.opposite()).evidence();
        Context context = new Context(tallies.tempo(), overTheBoard);
        float follow = mover.moves() + other.moves() == 1 ? 1 : FOLLOW;
        Player moverAfter = smoothed(state.player(side), mover, other, context, follow);
        Player otherAfter = smoothed(state.player(side.opposite()), other, mover, context, follow);
        RatingState after = new RatingState(
                state.last().after(played.before(), played.move()),
                engine,
                tallies,
                side == Side.WHITE ? moverAfter : otherAfter,
                side == Side.WHITE ? otherAfter : moverAfter);
        PlayerEvidence opponent = setting == Setting.AGAINST_COMPUTER ? PlayerEvidence.NONE : other;
        Integer impact = before.moves() == 0
                ? null
                : Integer.valueOf(latest(mover, opponent, context).elo()
                        - latest(before, opponent, context).elo());
        return published(after, move, setting, impact);
    }

    private Player smoothed(Player shown, PlayerEvidence own, PlayerEvidence other, Context context, float follow) {
        float level = latest(own, other, context).elo();
        float ownLevel = latest(own, PlayerEvidence.NONE, context).elo();
        return new Player(
                own,
                shown.level() + follow * (level - shown.level()),
                shown.ownLevel() + follow * (ownLevel - shown.ownLevel()));
    }

    private Range latest(PlayerEvidence own, PlayerEvidence other, Context context) {
        return networks.estimate(own, other, context).range(calibration.widening(context.overTheBoard()));
    }

    private Step<RatingState> published(RatingState state, PlyRecord move, Setting setting, @Nullable Integer impact) {
        Ratings ratings =
                new Ratings(estimate(state, Side.WHITE, setting), estimate(state, Side.BLACK, setting), impact);
        return new Step<>(state, move.withParts(null, null, null, ratings));
    }

    private Estimate estimate(RatingState state, Side side, Setting setting) {
        Player player = state.player(side);
        PlayerEvidence evidence = player.evidence();
        PlayerEvidence other = state.player(side.opposite()).evidence();
        Context context = new Context(state.tallies().tempo(), setting == Setting.OVER_THE_BOARD);
        Range own = latest(evidence, PlayerEvidence.NONE, context);
        Range both = latest(evidence, other, context);
        if (evidence.moves() + other.moves() > 0) {
            own = Range.around(player.ownLevel(), own.reach());
            both = Range.around(player.level(), both.reach());
        }
        Range main = setting == Setting.AGAINST_COMPUTER ? own : both;
        Tallies tallies = state.tallies().of(side);
        return new Estimate(
                main.elo(),
                main.low(),
                main.high(),
                context.overTheBoard() ? fide(main) : null,
                evidence.moves() == 0 ? null : own,
                new Ratings.Phases(
                        moved(main, evidence.lead(Features.Phase.OPENING)),
                        moved(main, evidence.lead(Features.Phase.MIDDLEGAME)),
                        moved(main, evidence.lead(Features.Phase.ENDGAME))),
                tallies.accuracy(),
                tallies.timeFit());
    }

    private static @Nullable Tempo tempo(@Nullable Clocks clocks) {
        return clocks == null || clocks.baseMs() == null
                ? null
                : Tempo.of(Tempo.seconds(clocks.baseMs(), clocks.incrementMs()));
    }

    private static @Nullable Integer moved(Range estimate, @Nullable Double lead) {
        return lead == null ? null : Integer.valueOf(estimate.elo() + (int) Math.round(lead));
    }
}
