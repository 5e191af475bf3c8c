package org.kibitz.feature;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Uci;
import org.kibitz.events.Side;
import org.kibitz.stage.Store;

/**
 * One call's view of a game's moves. They are stored in pages, so that a new move reads and writes only the last page,
 * and positions are worked out only when asked for.
 */
final class MoveList {
    private static final int PAGE = 16;

    private final Store store;
    private final String gameId;
    private final int storedSize;
    private final Map<Integer, List<Ply>> pages = new HashMap<>();
    private final Set<Integer> changedPages = new TreeSet<>();
    private final TreeMap<Integer, Position> positions = new TreeMap<>();
    private int size;

    record Page(List<Ply> plies) {}

    MoveList(Store store, String gameId, int size, Position start, Position last) {
        this.store = store;
        this.gameId = gameId;
        this.storedSize = size;
        this.size = size;
        positions.put(size, last);
        positions.put(0, start);
    }

    int size() {
        return size;
    }

    /** The move that follows this many plies. */
    Ply get(int index) {
        return page(index / PAGE).get(index % PAGE);
    }

    /** The position after this many plies. */
    Position position(int plies) {
        Map.Entry<Integer, Position> nearest = Objects.requireNonNull(positions.floorEntry(plies));
        Position position = nearest.getValue();
        for (int index = nearest.getKey(); index < plies; index++) {
            position = position.play(Uci.parse(position, get(index).uci()));
            positions.put(index + 1, position);
        }
        return position;
    }

    /** The side to move after this many plies. */
    Side toMove(int plies) {
        return (position(0).turn() == Color.WHITE) == (plies % 2 == 0) ? Side.WHITE : Side.BLACK;
    }

    /** Replaces what is known about a move that stays the same. */
    void amend(int index, Ply ply) {
        page(index / PAGE).set(index % PAGE, ply);
        changedPages.add(index / PAGE);
    }

    void add(Ply ply, Position after) {
        List<Ply> page = page(size / PAGE);
        page.subList(size % PAGE, page.size()).clear();
        page.add(ply);
        changedPages.add(size / PAGE);
        positions.put(++size, after);
    }

    /** Keeps only the first plies. Those left over in the last page are never read, and the next move replaces them. */
    void cut(int plies) {
        size = plies;
        positions.tailMap(plies, false).clear();
    }

    void save() {
        for (int number : changedPages) {
            if (number * PAGE < size) {
                store.put(key(number), new Page(List.copyOf(page(number))));
            }
        }
        for (int number = (size + PAGE - 1) / PAGE; number * PAGE < storedSize; number++) {
            store.delete(key(number));
        }
    }

    private List<Ply> page(int number) {
        return pages.computeIfAbsent(number, absent -> {
            Page stored = number * PAGE < storedSize ? store.get(key(number), Page.class) : null;
            return stored == null ? new ArrayList<>() : new ArrayList<>(stored.plies());
        });
    }

    private String key(int number) {
        return gameId + "#" + number;
    }
}
