package org.kibitz.chess.pgn;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A language's letters for king, queen, rook, bishop and knight. */
enum PieceLetters {
    ENGLISH("K Q R B N"),
    /** Also Danish, Norwegian, Swedish, Croatian, Serbian and Slovene. */
    GERMAN("K D T L S"),
    FRENCH("R D T F C"),
    /** Also Italian and Catalan. */
    SPANISH("R D T A C"),
    PORTUGUESE("R D T B C"),
    ROMANIAN("R D T N C"),
    DUTCH("K D T L P"),
    FINNISH("K D T L R"),
    POLISH("K H W G S"),
    /** Also Slovak. */
    CZECH("K D V S J"),
    HUNGARIAN("K V B F H"),
    /** With the Latin letters that look the same, and Ukrainian's rook. */
    RUSSIAN("Кр,Kp,Кp,Kр Ф Л,Т С,C К,K");

    /** O is castling and X a capture. */
    private static final Pattern LETTER = Pattern.compile("[КK][рp]|[\\p{Lu}&&[^OX]]");

    @SuppressWarnings("ImmutableEnumChecker") // Map.copyOf is immutable.
    private final Map<String, String> english;

    PieceLetters(String letters) {
        Map<String, String> map = new HashMap<>();
        String[] roles = letters.split(" ", -1);
        for (int role = 0; role < roles.length; role++) {
            for (String letter : roles[role].split(",", -1)) {
                map.put(letter, "KQRBN".substring(role, role + 1));
            }
        }
        english = Map.copyOf(map);
    }

    /** A move in English letters; null if it has a letter that this language lacks. */
    @Nullable
    String translate(String move) {
        if (this == ENGLISH) {
            return move;
        }
        if (!spells(move)) {
            return null;
        }
        String text = LETTER.matcher(move).replaceAll(letter -> english.get(letter.group()));
        // On a Cyrillic keyboard these stand in for the Latin letters that they look like.
        return this == RUSSIAN
                ? text.replace('а', 'a').replace('с', 'c').replace('е', 'e').replace('х', 'x')
                : text;
    }

    /** Whether all the piece letters of a move are this language's. */
    boolean spells(String move) {
        for (Matcher letter = LETTER.matcher(move); letter.find(); ) {
            if (!english.containsKey(letter.group())) {
                return false;
            }
        }
        return true;
    }
}
