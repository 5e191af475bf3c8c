package org.kibitz.cli.export;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.chess.feature.Material;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.events.Player;
import org.kibitz.events.Side;
import org.kibitz.timing.plan.ClockRecord;
import org.kibitz.timing.plan.Control;
import org.kibitz.training.boost.Line;
import org.kibitz.training.timing.Ending;
import org.kibitz.training.timing.MoveRow;

/** Writes games as CSV, with the columns of the think-time paper's Table I first. An unknown value is an empty cell. */
final class MoveTable {
    static final String HEADER = "WR,BR,TC,NM,Col,Move,TR,NLM,Mat,MD,EM,R,LR,ST,Sum,TB,Game,White,Black\n";

    /** What a spreadsheet could take for a formula, a number, a date, an error or a truth value. */
    private static final Pattern NOT_PLAIN_TEXT = Pattern.compile("(?is)[^\\p{L}].*|true|false"
            + "|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*[-/., ]*\\d[-/., \\d]*");

    private MoveTable() {}

    static String rows(int number, PgnGame game, Line line) {
        Player white = line.tags().white();
        Player black = line.tags().black();
        Control control = ClockRecord.of(line.moves()).control();
        Ending ending = Ending.of(game);
        StringBuilder text = new StringBuilder();
        for (MoveRow row : MoveRow.of(line)) {
            Position position = row.position();
            int material = Material.total(position);
            text.append(Stream.of(
                            white == null ? null : white.rating(),
                            black == null ? null : black.rating(),
                            control == null ? null : control.toString().replaceFirst("\\+0$", ""),
                            position.fullmoveNumber(),
                            row.side() == Side.WHITE ? 1 : 0,
                            row.san(),
                            seconds(row.clockMs()),
                            position.legalMoves().size(),
                            material,
                            Material.difference(position),
                            Material.expectedPlies(material),
                            score(game.result()),
                            ending == null ? null : ending.words(),
                            seconds(row.spentMs()),
                            seconds(row.totalMs()),
                            seconds(row.clockBeforeMs()),
                            number,
                            white == null ? null : name(white.name()),
                            black == null ? null : name(black.name()))
                    .map(cell -> Objects.toString(cell, ""))
                    .collect(Collectors.joining(",", "", "\n")));
        }
        return text.toString();
    }

    /** Some spreadsheets split cells at semicolons and tabs even inside quotes, so neither is left in a name. */
    static @Nullable String name(@Nullable String name) {
        if (name == null) {
            return null;
        }
        String line = name.replaceAll("[\\p{Cntrl};]", " ");
        String text = NOT_PLAIN_TEXT.matcher(line).matches() ? "'" + line : line;
        return text.contains(",") || text.contains("\"") ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    private static @Nullable String seconds(@Nullable Long ms) {
        return ms == null ? null : BigDecimal.valueOf(ms, 3).toPlainString().replaceFirst("0{1,2}$", "");
    }

    private static @Nullable String score(@Nullable String result) {
        return result == null ? null : result.equals("1-0") ? "1" : result.startsWith("0-") ? "0" : "0.5";
    }
}
