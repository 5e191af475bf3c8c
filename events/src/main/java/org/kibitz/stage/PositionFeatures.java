package org.kibitz.stage;

import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.feature.Material;
import org.kibitz.chess.feature.Phase;
import org.kibitz.chess.network.Mobility;
import org.kibitz.chess.network.PawnStructure;
import org.kibitz.chess.network.Support;
import org.kibitz.events.Features;

/** Measures a position for its record. */
public final class PositionFeatures {
    private PositionFeatures() {}

    /** For a position that has no history. */
    public static Features of(Position position) {
        return of(position, Phase.OPENING.after(position));
    }

    public static Features of(Position position, Phase phase) {
        int material = Material.total(position);
        return new Features(
                position.legalMoves().size(),
                material,
                Material.difference(position),
                Material.expectedPlies(material),
                Features.Phase.valueOf(phase.name()),
                army(position, Color.WHITE),
                army(position, Color.BLACK));
    }

    private static Features.Army army(Position position, Color side) {
        Support support = Support.of(position, side);
        Mobility mobility = Mobility.of(position, side);
        PawnStructure pawns = PawnStructure.of(position, side);
        return new Features.Army(
                support.attacks(),
                support.defences(),
                support.components(),
                mobility.edges(),
                mobility.squares(),
                mobility.nearOwnKing(),
                mobility.nearEnemyKing(),
                pawns.isolated(),
                pawns.doubled(),
                pawns.passed(),
                pawns.openFiles());
    }
}
