package org.kibitz.cli.kafka;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Rows in aligned columns. A cell may quote other people's text, so control characters become spaces. */
public final class Table {
    /** How a command prints what it lists. */
    public enum Format {
        TABLE,
        JSONL
    }

    private final List<List<String>> rows = new ArrayList<>();
    private final int[] widths;

    public Table(String... headings) {
        widths = new int[headings.length];
        add((Object[]) headings);
    }

    public void add(Object... cells) {
        List<String> row = Stream.of(cells)
                .map(cell -> cell.toString().replaceAll("\\p{Cc}", " "))
                .toList();
        for (int i = 0; i < widths.length; i++) {
            widths[i] = Math.max(widths[i], row.get(i).length());
        }
        rows.add(row);
    }

    public void writeTo(Writer out) throws IOException {
        for (List<String> row : rows) {
            for (int i = 0; i < widths.length - 1; i++) {
                out.write(row.get(i) + " ".repeat(widths[i] - row.get(i).length() + 2));
            }
            out.write(row.get(widths.length - 1) + "\n");
        }
    }
}
