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

    private Path prepared(Source source) throws IOException {
        Path pgn = data.file(source.file());
        Path shards = folder.resolve(source.folder() + "-" + Files.size(pgn) + "-"
                + Files.getLastModifiedTime(pgn).toMillis());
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
