package org.kibitz.training.endgame;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.kibitz.models.endgame.EndgamePosition;
import org.kibitz.models.endgame.Endgames;
import org.kibitz.models.endgame.Ending;
import org.kibitz.models.endgame.Tables;
import org.kibitz.training.Table;

/** How well the served networks play, over every position. */
public final class EndgameReport {
    private final Choices choices = new Choices();
    private final Playout bestDefence = Playout.againstBestDefence(choices);
    private final Playout anyDefence = Playout.againstAnyDefence(choices);
    private final Map<String, List<EndgamePosition>> won = new LinkedHashMap<>();
    private final Map<String, List<EndgamePosition>> defended = new LinkedHashMap<>();
    private final List<EndgamePosition> allWon = new ArrayList<>();

    public EndgameReport(Endgames endgames) {
        List<EndgamePosition> allDefended = new ArrayList<>();
        for (Ending ending : Ending.values()) {
            List<EndgamePosition> wins = TablePositions.won(ending);
            List<EndgamePosition> defences = EndgamePosition.all(ending, false).stream()
                    .filter(TablePositions::matters)
                    .toList();
            choices.putAll(wins, endgames.network(ending, true).choose(wins));
            choices.putAll(defences, endgames.network(ending, false).choose(defences));
            won.put(ending.name(), wins);
            defended.put(ending.name(), defences);
            allWon.addAll(wins);
            allDefended.addAll(defences);
        }
        won.put("all", allWon);
        won.put("held out", allWon.stream().filter(TablePositions::isHeldOut).toList());
        defended.put("all", allDefended);
        defended.put(
                "held out",
                allDefended.stream().filter(TablePositions::isHeldOut).toList());
    }

    public Map<String, Double> forCard() {
        Map<String, Double> scores = new LinkedHashMap<>();
        List<EndgamePosition> heldOut =
                allWon.stream().filter(TablePositions::isHeldOut).toList();
        scores.put("keepsWinPercent", percent(allWon, choices::keepsResult));
        scores.put("matesBestDefencePercent", percent(allWon, bestDefence::mates));
        scores.put("heldOutKeepsWinPercent", percent(heldOut, choices::keepsResult));
        scores.put("heldOutBestMovePercent", percent(heldOut, choices::isBest));
        return scores;
    }

    @Override
    public String toString() {
        Table attack = new Table(
                "Won positions",
                "Count",
                "Longest mate",
                "Keeps the win %",
                "Best move %",
                "Mates best defence %",
                "Mates any defence %",
                "Extra moves");
        won.forEach((name, setups) -> attack.row(
                name,
                Table.number(setups.size(), 0),
                String.valueOf(
                        setups.stream().mapToInt(EndgameReport::mateIn).max().orElse(0)),
                cell(setups, choices::keepsResult),
                cell(setups, choices::isBest),
                cell(setups, bestDefence::mates),
                cell(setups, anyDefence::mates),
                Table.number(extraMoves(setups), 2)));
        Table defence = new Table("Lone king to choose", "Count", "Holds a draw %", "Best move %");
        defended.forEach((name, setups) -> defence.row(
                name,
                Table.number(setups.size(), 0),
                cell(
                        setups.stream()
                                .filter(setup -> Tables.plies(setup) == Tables.DRAW)
                                .toList(),
                        choices::keepsResult),
                cell(setups, choices::isBest)));
        return attack + "\n" + defence;
    }

    private double extraMoves(List<EndgamePosition> setups) {
        return setups.stream()
                .filter(bestDefence::mates)
                .mapToInt(setup -> bestDefence.moves(setup) - mateIn(setup))
                .average()
                .orElse(Double.NaN);
    }

    private static int mateIn(EndgamePosition setup) {
        return (Tables.plies(setup) + 1) / 2;
    }

    public static String cell(List<EndgamePosition> setups, Predicate<EndgamePosition> test) {
        return Table.number(percent(setups, test), 2);
    }

    /** Rounded down, so that 100 means all. */
    private static double percent(List<EndgamePosition> setups, Predicate<EndgamePosition> test) {
        return Math.floor(1e4 * setups.stream().filter(test).count() / setups.size()) / 100;
    }
}
