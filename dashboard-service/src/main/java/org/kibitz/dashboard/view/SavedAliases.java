package org.kibitz.dashboard.view;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.dashboard.disk.Batch;
import org.kibitz.dashboard.disk.Disk;
import org.kibitz.dashboard.disk.Packer;
import org.kibitz.dashboard.disk.Rows;
import org.kibitz.dashboard.disk.Table;
import org.kibitz.dashboard.disk.Unpacker;
import org.kibitz.dashboard.rules.Aliases;

/** Keeps players' former ids on disk, since the events that told of them are not read again after a restart. */
final class SavedAliases {
    private SavedAliases() {}

    static void save(Batch batch, Aliases aliases) {
        aliases.takeChanges().forEach((id, former) -> {
            Packer row = new Packer();
            former.forEach(row::text);
            if (former.isEmpty()) {
                batch.delete(Table.ALIASES.key().rest(id));
            } else {
                batch.put(Table.ALIASES.key().rest(id), row);
            }
        });
    }

    static void restore(Disk disk, Aliases aliases) {
        try (Rows rows = disk.rows(Table.ALIASES.key())) {
            for (boolean more = rows.first(); more; more = rows.next()) {
                List<String> former = new ArrayList<>();
                for (Unpacker row = rows.value(); row.hasMore(); ) {
                    former.add(row.text());
                }
                aliases.restore(rows.key().restAsText(), former);
            }
        }
    }
}
