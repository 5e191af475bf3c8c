package org.kibitz.models.trees.inputs;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Color;
import org.kibitz.chess.Move;
import org.kibitz.chess.Position;
import org.kibitz.chess.Role;

/**
 * What people play: how often each opening position arose in a body of games, how often each kind of move was made,
 * and how the players concerned were rated. It holds hashes and counts, and no games.
 */
public final class Book {
    /** Positions after more plies than this are not kept. */
    public static final int PLIES = 30;

    private static final Entry UNSEEN = new Entry(0, 0);
    private static final int[] STAGE_ENDS = {5, 10, 16, 26};

    private final long[] keys;
    private final Entry[] entries;

    /** @param ratingOffset how far above the average the players who chose it were rated, shrunk towards zero */
    public record Entry(int count, int ratingOffset) {}

    public Book(Map<Long, Entry> byKey) {
        keys = byKey.keySet().stream().mapToLong(Long::longValue).sorted().toArray();
        entries = Arrays.stream(keys).mapToObj(byKey::get).toArray(Entry[]::new);
    }

    /** A position's key is its hash. This is a move's: the men and squares as its player sees them, and how late. */
    public static long key(Position position, Move move) {
        int flip = position.turn() == Color.WHITE ? 0 : 56;
        int stage = 0;
        while (stage < STAGE_ENDS.length && position.fullmoveNumber() > STAGE_ENDS[stage]) {
            stage++;
        }
        long key = stage * 8L + code(position.roleAt(move.from()));
        key = key * 8 + code(position.roleAt(move.to()));
        return (key * 64 + (move.from() ^ flip)) * 64 + (move.to() ^ flip);
    }

    public Entry of(Position position) {
        return find(position.hash());
    }

    public Entry of(Position position, Move move) {
        return find(key(position, move));
    }

    /** Writes the book gzipped, and closes the stream. */
    public void write(OutputStream stream) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(stream)))) {
            out.writeInt(keys.length);
            for (int i = 0; i < keys.length; i++) {
                out.writeLong(keys[i]);
                out.writeInt(entries[i].count());
                out.writeShort(entries[i].ratingOffset());
            }
        }
    }

    /** Reads what {@link #write} wrote, and closes the stream. */
    public static Book read(InputStream stream) throws IOException {
        try (InputStream unzipped = new GZIPInputStream(stream)) {
            var in = new DataInputStream(new ByteArrayInputStream(unzipped.readAllBytes()));
            Map<Long, Entry> byKey = new HashMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                byKey.put(in.readLong(), new Entry(in.readInt(), in.readShort()));
            }
            return new Book(byKey);
        }
    }

    private Entry find(long key) {
        int index = Arrays.binarySearch(keys, key);
        return index < 0 ? UNSEEN : entries[index];
    }

    private static int code(@Nullable Role role) {
        return role == null ? 0 : role.ordinal() + 1;
    }
}
