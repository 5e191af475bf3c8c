package org.kibitz.training.corpus;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnReader;
import org.kibitz.models.trees.inputs.Tempo;
import org.kibitz.training.DataOptions;

/**
 * The data files as shards on disk. A file is read once, when first asked for or after it has changed, and each game goes
 * to a shard by its hash. So any shard is a random sample, and only one need be in memory.
 */
public final class Corpus {
    public static final int SHARDS = 64;

    private final DataOptions data;
    private final Path folder;

    public Corpus(DataOptions data, Path folder) {
        this.data = data;
        this.folder = folder;
    }

    /** All of a file's games, in a fixed shuffled order. */
    public Stream<CorpusGame> games(Source source) {
        return IntStream.range(0, SHARDS).boxed().flatMap(shard -> shard(source, shard).stream());
    }

    /** The same from the other end, which a training run reads last. */
    public Stream<CorpusGame> fromLastShard(Source source) {
        return IntStream.range(0, SHARDS).boxed().flatMap(shard -> shard(source, SHARDS - 1 - shard).stream());
    }

    /** The games that are kept from the policy network. */
    public Stream<CorpusGame> validation(Source source) {
        return games(source).filter(CorpusGame::validation);
    }

    /** The test sample over the board: classical games, from each band alike. */
    public List<CorpusGame> boardTest(int total) {
        return balanced(games(Source.OTB_TEST).filter(game -> game.tempo() == Tempo.CLASSICAL), total);
    }

    public boolean has(Source source) {
        return data.has(source.file());
    }

    /** Changes when one of the files does. */
    public String version(List<Source> sources) throws IOException {
        List<String> stamps = new ArrayList<>();
        for (Source source : sources) {
            stamps.add(stamp(source));
        }
        return Integer.toHexString(stamps.hashCode());
    }

    /** One shard's games, in a fixed shuffled order. */
    public List<CorpusGame> shard(Source source, int shard) {
        try {
            byte[] bytes = Files.readAllBytes(prepared(source).resolve(shard + ".bin"));
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
            List<CorpusGame> games = new ArrayList<>();
            while (in.available() > 0) {
                games.add(CorpusGame.read(source, in));
            }
            games.sort(Comparator.comparingLong(CorpusGame::key));
            return games;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot prepare " + source.file() + " in " + folder + ": " + e, e);
        }
    }

    /** The first games of each {@link CorpusGame#band}, so that every level counts alike. */
    public static List<CorpusGame> balanced(Stream<CorpusGame> games, int total) {
        int[] counts = new int[CorpusGame.BANDS];
        return games.filter(game -> counts[game.band()]++ < Math.max(1, total / counts.length))
                .limit(total)
                .toList();
    }

    private String stamp(Source source) throws IOException {
        Path pgn = data.file(source.file());
        return source.folder() + "-" + Files.size(pgn) + "-"
                + Files.getLastModifiedTime(pgn).toMillis();
    }

    private Path prepared(Source source) throws IOException {
        Path pgn = data.file(source.file());
        Path shards = folder.resolve(stamp(source));
        Path complete = shards.resolve("complete");
        if (!Files.exists(complete)) {
            split(source, pgn, Files.createDirectories(shards));
            Files.writeString(complete, pgn + "\n");
        }
        return shards;
    }

    private static void split(Source source, Path pgn, Path shards) throws IOException {
        List<DataOutputStream> files = new ArrayList<>();
        try (PgnReader reader = PgnReader.open(pgn)) {
            for (int shard = 0; shard < SHARDS; shard++) {
                files.add(new DataOutputStream(
                        new BufferedOutputStream(Files.newOutputStream(shards.resolve(shard + ".bin")))));
            }
            for (PgnGame read = reader.next(); read != null; read = reader.next()) {
                CorpusGame game = PgnGames.convert(source, read);
                if (game != null) {
                    game.write(files.get(Math.floorMod(game.key(), SHARDS)));
                }
            }
        } finally {
            for (DataOutputStream file : files) {
                file.close();
            }
        }
    }
}
