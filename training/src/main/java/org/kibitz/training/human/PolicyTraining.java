package org.kibitz.training.human;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.kibitz.models.network.Weights;
import org.kibitz.training.corpus.Corpus;
import org.kibitz.training.corpus.CorpusGame;
import org.kibitz.training.corpus.Source;
import org.kibitz.training.network.Trainer;

/**
 * Streams the corpus through the policy network, one shard of each file a round. A checkpoint follows each round, and a
 * run goes on from the last.
 *
 * @param rounds {@link Corpus#SHARDS} of them make one pass
 * @param boardGames the most games over the board in one round
 */
record PolicyTraining(Corpus corpus, Path checkpoint, int rounds, int boardGames, long seed) {
    static final List<Source> SOURCES =
            List.of(Source.OTB, Source.LICHESS_CLOCKS, Source.LICHESS_EVALS, Source.LICHESS_2013);

    private static final int GAMES_A_BATCH = 8;
    private static final float PEAK_RATE = 0.0015f;
    private static final float WEIGHT_DECAY = 0.02f;
    private static final String ROUNDS_DONE = "rounds";

    /** The oldest games are the only ones of ordinary fast play, but their ratings are the least sure. */
    private static final double SHARE_OF_2013 = 0.25;

    Weights run(Consumer<String> report) throws IOException {
        Weights start = Files.exists(checkpoint) ? Weights.read(Files.newInputStream(checkpoint)) : new Weights();
        try (Trainer trainer = new Trainer(start, seed, WEIGHT_DECAY)) {
            PolicyLoss loss = new PolicyLoss(trainer);
            for (int round = start.has(ROUNDS_DONE) ? (int) start.get(ROUNDS_DONE)[0][0] : 0; round < rounds; round++) {
                Random random = new Random(seed * Corpus.SHARDS + round);
                List<CorpusGame> games = games(round, random);
                for (int at = 0; at < games.size(); at += GAMES_A_BATCH) {
                    var batch = new PolicyBatch(games.subList(at, Math.min(games.size(), at + GAMES_A_BATCH)), random);
                    double progress = (round + (double) at / games.size()) / rounds;
                    trainer.step(PEAK_RATE * Trainer.schedule(progress), scratch -> loss.of(scratch, batch));
                }
                trainer.checkpoint()
                        .put(ROUNDS_DONE, new float[][] {{round + 1}})
                        .write(checkpoint);
                report.accept("Round " + (round + 1) + " of " + rounds + ": " + loss.report());
            }
            return trainer.weights();
        }
    }

    private List<CorpusGame> games(int round, Random random) {
        List<CorpusGame> games = new ArrayList<>();
        for (Source source : SOURCES) {
            List<CorpusGame> shard = new ArrayList<>(corpus.shard(source, round % Corpus.SHARDS));
            shard.removeIf(CorpusGame::validation);
            Collections.shuffle(shard, random);
            if (source == Source.OTB) {
                games.addAll(Corpus.balanced(shard.stream(), boardGames));
            } else {
                games.addAll(
                        shard.subList(0, (int) (shard.size() * (source == Source.LICHESS_2013 ? SHARE_OF_2013 : 1))));
            }
        }
        Collections.shuffle(games, random);
        return games;
    }
}
