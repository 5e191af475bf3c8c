package org.kibitz.chess;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded games of random moves. */
final class RandomGames {
    record Ply(Position before, Move move) {}

    private RandomGames() {}

    /** Castles and takes en passant whenever it can, half of the time, since chance alone seldom does. */
    static List<Ply> play(Position start, Random random, int plies) {
        List<Ply> game = new ArrayList<>();
        Position position = start;
        while (game.size() < plies && !position.legalMoves().isEmpty()) {
            Position now = position;
            List<Move> moves = now.legalMoves();
            List<Move> rare = moves.stream()
                    .filter(m -> now.isCastling(m) || now.isEnPassant(m))
                    .toList();
            List<Move> choice = !rare.isEmpty() && random.nextBoolean() ? rare : moves;
            Move move = choice.get(random.nextInt(choice.size()));
            game.add(new Ply(now, move));
            position = now.play(move);
        }
        return game;
    }

    /** Standard and Chess960 games in turn. */
    static List<Ply> mixed(long seed, int games, int plies) {
        Random random = new Random(seed);
        List<Ply> all = new ArrayList<>();
        for (int i = 0; i < games; i++) {
            all.addAll(play(i % 2 == 0 ? Position.initial() : Position.chess960(random.nextInt(960)), random, plies));
        }
        return all;
    }

    static long perft(Position position, int depth) {
        List<Move> moves = position.legalMoves();
        long leaves = depth == 1 ? moves.size() : 0;
        for (int i = 0; depth > 1 && i < moves.size(); i++) {
            leaves += perft(position.play(moves.get(i)), depth - 1);
        }
        return leaves;
    }
}
