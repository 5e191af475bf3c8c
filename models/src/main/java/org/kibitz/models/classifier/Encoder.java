package org.kibitz.models.classifier;

import java.util.ArrayList;
import java.util.List;
import org.kibitz.chess.Color;
import org.kibitz.chess.Position;
import org.kibitz.chess.Squares;
import org.kibitz.chess.feature.Material;
import org.kibitz.models.classifier.Tactics.Line;

/**
 * Turns a position into the network's inputs, for training and serving alike. They are small whole numbers, seen by the
 * side to move, and mostly describe the position that is left once {@link Tactics} has played out what is forced.
 */
public final class Encoder {
    /** The inputs' names, in order. */
    public static final List<String> NAMES = names();

    private Encoder() {}

    /** The inputs that are not zero, packed; {@link #index} and {@link #value} unpack an entry. */
    public static char[] encode(Position position) {
        Inputs inputs = new Inputs(null);
        put(inputs, position.turn() == Color.WHITE ? position : position.mirrored());
        return inputs.entries();
    }

    public static int index(char entry) {
        return entry >> Inputs.VALUE_BITS;
    }

    public static int value(char entry) {
        return entry & Inputs.MAX_VALUE;
    }

    private static List<String> names() {
        List<String> names = new ArrayList<>();
        put(new Inputs(names), Position.initial());
        return List.copyOf(names);
    }

    private static void put(Inputs inputs, Position position) {
        Tactics tactics = new Tactics();
        Line settled = tactics.captures(position);
        Line forced = tactics.threats(position, settled);
        int standing = Tactics.balance(position);
        Position end = forced.value() == standing ? position : forced.end();
        int threat = position.isCheck()
                ? 0
                : new Tactics().captures(position.passed()).value() + standing;
        int balance = Material.difference(end);
        inputs.group("tactics");
        inputs.flag("inCheck", position.isCheck());
        inputs.flag("mates", forced.value() >= Tactics.MATE);
        inputs.flag("isMated", forced.value() <= -Tactics.MATE);
        inputs.flag("endsOnOwnMove", end.turn() == Color.WHITE);
        inputs.flag("threatenedWithMate", threat > Tactics.MATE / 2);
        inputs.steps("threatened", 5, threat);
        inputs.steps("capturesGain", 5, settled.value() - standing);
        inputs.steps("capturesLose", 3, standing - settled.value());
        inputs.steps("threatsGain", 5, forced.value() - settled.value());
        inputs.steps("threatsLose", 5, settled.value() - forced.value());
        inputs.put("traded", Material.total(position) - Material.total(end));
        inputs.steps("ahead", 12, balance);
        inputs.steps("behind", 12, -balance);
        inputs.put("materialLeft", Material.total(end) / 2);
        inputs.put("kingDistance", AttackMaps.distance(end.king(Color.WHITE), end.king(Color.BLACK)));
        AttackMaps mover = new AttackMaps(end, Color.WHITE);
        AttackMaps waiter = new AttackMaps(end, Color.BLACK);
        boolean flipFiles = Squares.file(mover.king) < 4;
        putSide(inputs, "mover", mover, waiter, flipFiles);
        putSide(inputs, "waiter", waiter, mover, flipFiles);
    }

    private static void putSide(Inputs inputs, String name, AttackMaps us, AttackMaps them, boolean flipFiles) {
        inputs.group(name);
        PieceInputs.putPlaces(inputs, us, flipFiles);
        PieceInputs.putActivity(inputs, us, them);
        PieceInputs.putKingSafety(inputs, us, them);
        PawnInputs.put(inputs, us, them);
    }
}
