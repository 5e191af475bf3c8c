package org.kibitz.dashboard.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kibitz.dashboard.archive.Cursor;

/** Gathers a page, and looks one further to know whether another follows. */
final class Pager<T> {
    private final int limit;
    private final List<T> items = new ArrayList<>();
    private @Nullable Cursor last;
    private @Nullable String next;

    Pager(int limit) {
        this.limit = limit;
    }

    void add(Supplier<T> item, Cursor place) {
        if (items.size() < limit) {
            items.add(item.get());
            last = place;
        } else {
            next = requireNonNull(last).text();
        }
    }

    List<T> items() {
        return items;
    }

    /** The cursor of the following page; null if there is none. */
    @Nullable
    String next() {
        return next;
    }

    boolean wantsMore() {
        return next == null;
    }
}
