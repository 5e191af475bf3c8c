package org.kibitz.training.timing;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Position;
import org.kibitz.chess.pgn.PgnGame;
import org.kibitz.chess.pgn.PgnMove;

/** Why a game ended. */
public enum Ending {
    CHECKMATE,
    RESIGNATION,
    TIMEOUT,
    ABANDONED,
    STALEMATE,
    INSUFFICIENT_MATERIAL,
    TIMEOUT_WITH_INSUFFICIENT_MATERIAL,
    REPETITION,
    FIFTY_MOVES,
    AGREEMENT,
    ADJUDICATION;

    /** Chess.com's tag starts with the winner's name, which may hold any of these words. */
    private static final Pattern REASON = Pattern.compile("^.* (?:won|drawn) ");

    /** By the last position and the Termination tag; null if the game goes on, was not played out, or neither says. */
    public static @Nullable Ending of(PgnGame game) {
        Position position = game.start();
        if (position == null || game.result() == null || game.reason() != null) {
            return null;
        }
        boolean drawn = game.result().equals("1/2-1/2");
        String tag = REASON.matcher(
                        requireNonNullElse(game.tag("Termination"), "").toLowerCase(Locale.ROOT))
                .replaceFirst("");
        if (tag.contains("time")) {
            return drawn ? TIMEOUT_WITH_INSUFFICIENT_MATERIAL : TIMEOUT;
        }
        List<Long> hashes = new ArrayList<>(List.of(position.hash()));
        for (PgnMove move : game.moves()) {
            position = position.play(move.move());
            hashes.add(position.hash());
        }
        Ending onBoard = onBoard(position, hashes);
        return onBoard != null && drawn == (onBoard != CHECKMATE) ? onBoard : told(tag, drawn);
    }

    /** @param hashes of every position of the game, this one included */
    public static @Nullable Ending onBoard(Position position, List<Long> hashes) {
        if (position.legalMoves().isEmpty()) {
            return position.isCheck() ? CHECKMATE : STALEMATE;
        }
        if (position.isInsufficientMaterial()) {
            return INSUFFICIENT_MATERIAL;
        }
        if (Collections.frequency(hashes, position.hash()) >= 3) {
            return REPETITION;
        }
        return position.halfmoveClock() >= 100 ? FIFTY_MOVES : null;
    }

    /** Such as {@code fifty moves}. */
    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static @Nullable Ending told(String tag, boolean drawn) {
        if (tag.contains("abandon")) {
            return ABANDONED;
        }
        if (tag.contains("adjudicat")) {
            return ADJUDICATION;
        }
        if (tag.contains("repetition")) {
            return REPETITION;
        }
        if (tag.equals("normal") || tag.contains("resign") || tag.contains("agree")) {
            return drawn ? AGREEMENT : RESIGNATION;
        }
        return null;
    }
}
