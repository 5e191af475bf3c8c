package org.kibitz.training.human;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.nn.Activation;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.kibitz.chess.Move;
import org.kibitz.models.human.HumanModel;
import org.kibitz.models.human.MoveProbabilities;
import org.kibitz.models.human.SearchInput;
import org.kibitz.models.human.SearchedMoves;
import org.kibitz.models.network.Weights;
import org.kibitz.training.network.Tensors;
import org.kibitz.training.network.Trainer;

/** Fits the two small networks that come after the policy network: the search's, and the calibration of mistakes. */
@SuppressWarnings("ArrayRecordComponent")
final class SearchStage {
    private static final int HIDDEN = 24;
    private static final int BATCH = 512;
    private static final int STEPS = 2500;
    private static final float PEAK_RATE = 0.01f;
    private static final float WEIGHT_DECAY = 0.05f;

    /** The moves of an example: the one played, the search's two, then the likeliest of the rest. */
    private static final int MOVES = 32;

    private static final float NO_MOVE = -60;

    private record Choice(float[] inputs, float[] logChances, float[] best, float[] second) {}

    private record Risk(float[] inputs, float[] logitAndLabel) {}

    private SearchStage() {}

    /** Networks that change nothing. */
    static Weights neutral() {
        return new Weights()
                .put(HumanModel.SEARCH + ".0.weight", new float[SearchInput.COUNT][HumanModel.SEARCH_OUTPUTS])
                .put(HumanModel.SEARCH + ".0.bias", new float[1][HumanModel.SEARCH_OUTPUTS])
                .put(HumanModel.MISTAKE + ".0.weight", new float[SearchInput.COUNT][1])
                .put(HumanModel.MISTAKE + ".0.bias", new float[1][1]);
    }

    static Weights fitSearch(List<Decision> decisions, long seed) {
        List<Choice> examples = decisions.stream()
                .filter(decision -> decision.searched() != null)
                .map(SearchStage::choice)
                .toList();
        try (Trainer trainer = new Trainer(new Weights(), seed, WEIGHT_DECAY)) {
            var network = trainer.network(HumanModel.SEARCH, SearchInput.COUNT, HIDDEN, HumanModel.SEARCH_OUTPUTS);
            trainer.fit(
                    examples,
                    BATCH,
                    steps(examples),
                    PEAK_RATE,
                    (scratch, batch) -> choiceLoss(scratch, network, batch));
            return examples.isEmpty() ? new Weights() : trainer.weights();
        }
    }

    static Weights fitMistakes(List<Decision> decisions, long seed) {
        List<Risk> examples = decisions.stream()
                .filter(decision ->
                        decision.judged() && decision.scores().moves().size() > 1)
                .map(SearchStage::risk)
                .toList();
        try (Trainer trainer = new Trainer(new Weights(), seed, WEIGHT_DECAY)) {
            var network = trainer.network(HumanModel.MISTAKE, SearchInput.COUNT, HIDDEN, 1);
            trainer.fit(examples, BATCH, steps(examples), PEAK_RATE, (scratch, batch) -> {
                NDList known = Tensors.of(scratch, batch, Risk::logitAndLabel).split(2, 1);
                NDArray logits =
                        network.apply(Tensors.of(scratch, batch, Risk::inputs)).add(known.get(0));
                return Activation.softPlus(logits).sub(logits.mul(known.get(1))).sum();
            });
            return examples.isEmpty() ? new Weights() : trainer.weights();
        }
    }

    private static int steps(List<?> examples) {
        return Math.min(STEPS, examples.size() / 20);
    }

    private static NDArray choiceLoss(NDManager scratch, UnaryOperator<NDArray> network, List<Choice> batch) {
        NDList outputs =
                network.apply(Tensors.of(scratch, batch, Choice::inputs)).split(HumanModel.SEARCH_OUTPUTS, 1);
        return Tensors.of(scratch, batch, Choice::logChances)
                .mul(outputs.get(2).div(4).add(1))
                .add(Tensors.of(scratch, batch, Choice::best).mul(outputs.get(0)))
                .add(Tensors.of(scratch, batch, Choice::second).mul(outputs.get(1)))
                .logSoftmax(1)
                .get(":, 0")
                .sum()
                .neg();
    }

    private static Choice choice(Decision decision) {
        SearchedMoves found = requireNonNull(decision.searched());
        // A ply's record has the gap but not the second move, so the model must do without it too.
        SearchedMoves told = Math.floorMod(decision.game().key() + decision.ply(), 5) == 0
                ? new SearchedMoves(found.best(), null, found.winPercent(), found.gap())
                : found;
        MoveProbabilities unaided = decision.given(null).probabilities();
        List<Move> moves = Stream.of(
                        Stream.of(decision.played(), told.best()),
                        Stream.ofNullable(told.second()),
                        unaided.likeliest(MOVES).stream().map(MoveProbabilities.Choice::move))
                .flatMap(each -> each)
                .distinct()
                .limit(MOVES)
                .toList();
        Choice choice = new Choice(
                Tensors.floats(unaided.searchInputs(told)), new float[MOVES], new float[MOVES], new float[MOVES]);
        Arrays.fill(choice.logChances(), NO_MOVE);
        for (int i = 0; i < moves.size(); i++) {
            choice.logChances()[i] = (float) unaided.logLikelihood(moves.get(i));
            choice.best()[i] = moves.get(i).equals(told.best()) ? 1 : 0;
            choice.second()[i] = moves.get(i).equals(told.second()) ? 1 : 0;
        }
        return choice;
    }

    private static Risk risk(Decision decision) {
        MoveProbabilities chances = decision.probabilities();
        return new Risk(
                Tensors.floats(chances.mistakeInputs(decision.clockMs())),
                new float[] {(float) chances.mistakeLogit(), decision.mistake() ? 1 : 0});
    }
}
