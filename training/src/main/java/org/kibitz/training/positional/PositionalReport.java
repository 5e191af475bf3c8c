package org.kibitz.training.positional;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.kibitz.models.positional.PositionalModel;
import org.kibitz.training.Table;

/** How often the positional model and its baselines name the winner. */
record PositionalReport(PositionalModel model, List<Level> levels) {
    Map<String, Double> forCard() {
        Map<String, Double> scores = new LinkedHashMap<>();
        scores.put("whiteWinsPercent", rounded(Hits.of(levels, this::byBoard)));
        scores.put("withTurnPercent", rounded(Hits.of(levels, this::withTurn)));
        scores.put("sideToMovePercent", rounded(Hits.of(levels, Level::whiteToMove)));
        return scores;
    }

    Table table() {
        List<List<Level>> sets = List.of(
                levels,
                Level.within(levels, 0),
                levels.stream().filter(Level::agreed).toList());
        Table table = new Table("Names the winner, %", "Within 0.10", "Exactly 0", "Both engines within 0.10");
        table.row("positions", count(sets.get(0)), count(sets.get(1)), count(sets.get(2)));
        row(table, sets, "whiteWins (the board alone)", this::byBoard);
        row(table, sets, "board and side to move", this::withTurn);
        row(table, sets, "side to move alone", Level::whiteToMove);
        row(table, sets, "engine's sign", Level::engineFavoursWhite);
        return table;
    }

    private static void row(Table table, List<List<Level>> sets, String name, Predicate<Level> guess) {
        table.row(
                name,
                Hits.of(sets.get(0), guess).withMargin(),
                Hits.of(sets.get(1), guess).withMargin(),
                Hits.of(sets.get(2), guess).withMargin());
    }

    private boolean byBoard(Level level) {
        return model.whiteWins(level.position()) >= 0.5;
    }

    private boolean withTurn(Level level) {
        return model.whiteWinsIfMoverCallsItLevel(level.position()) >= 0.5;
    }

    private static String count(List<Level> set) {
        int games = (int) set.stream().mapToInt(Level::game).distinct().count();
        return Table.number(set.size(), 0) + " in " + Table.number(games, 0) + " games";
    }

    private static double rounded(Hits hits) {
        return Math.round(hits.percent() * 100) / 100.0;
    }
}
