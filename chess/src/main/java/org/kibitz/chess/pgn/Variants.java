package org.kibitz.chess.pgn;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kibitz.chess.Fen;
import org.kibitz.chess.Position;

/** Finds a game's first position from its Variant and FEN tags. */
public final class Variants {
    private static final Set<String> STANDARD =
            Set.of("", "standard", "standardchess", "normal", "chess", "classical", "fromposition", "oddschess");
    private static final Set<String> CHESS960 = Set.of(
            "chess960",
            "960",
            "chess9lx",
            "fischerandom",
            "fischerrandom",
            "fischerandomchess",
            "fischerrandomchess",
            "frc",
            "dfrc",
            "freestyle",
            "freestylechess",
            "wildfr");

    private Variants() {}

    /** @throws IllegalArgumentException naming the other variant, or what is wrong with the FEN */
    public static Position start(@Nullable String variant, @Nullable String fen) {
        String name = variant == null ? "" : variant.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}0-9]", "");
        boolean chess960 = CHESS960.contains(name);
        if (variant != null && !chess960 && !STANDARD.contains(name)) {
            throw new IllegalArgumentException("the variant " + MovetextDetector.quoted(variant)
                    + " is not supported, only standard chess and Chess960");
        }
        if (fen == null || fen.isEmpty() || fen.equals("?")) {
            return chess960 ? Fen.parse(Fen.INITIAL, true) : Position.initial();
        }
        return Fen.parse(fen, chess960);
    }
}
