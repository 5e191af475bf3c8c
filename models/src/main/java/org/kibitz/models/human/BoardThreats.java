package org.kibitz.models.human;

import org.kibitz.chess.Color;
import org.kibitz.chess.Position;

/** What both sides attack and threaten in one position. "Own" is the side whose move is being predicted. */
final class BoardThreats {
    final SideAttacks own;
    final SideAttacks enemy;
    /** The enemy's men that can be won. */
    final long targets;
    /** The own men that can be lost. */
    final long hanging;

    final int ownChecks;
    final int enemyChecks;
    final int ownForks;
    final int enemyForks;

    BoardThreats(Position position, Color side) {
        own = new SideAttacks(position, side);
        enemy = new SideAttacks(position, side.opposite());
        targets = own.targets(enemy);
        hanging = enemy.targets(own);
        ownChecks = own.checks(enemy);
        enemyChecks = enemy.checks(own);
        ownForks = own.forks(enemy);
        enemyForks = enemy.forks(own);
    }

    /** The most that one of the targets among these squares is worth, in pawns. */
    int gain(long squares) {
        return own.bestGain(targets & squares, enemy);
    }

    /** The most that is lost with one of the hanging men among these squares, in pawns. */
    int loss(long squares) {
        return enemy.bestGain(hanging & squares, own);
    }
}
