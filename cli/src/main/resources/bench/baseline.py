"""The yardstick that a python-chess user would write: one process and one engine a core.

Usage: baseline.py ENGINE PROCESSES GAMES

GAMES has a game a line: its first FEN, its moves in UCI, and the searches that Kibitz makes for it, with tabs between.
A search is "LINES FIRST_NODES ALL_NODES FEN [moves ...]". The script makes them, and counts legal moves and material
after every move. It prints the moves done and the seconds they took.
"""

import multiprocessing
import sys
import time
from multiprocessing.queues import Queue
from multiprocessing.synchronize import Barrier

import chess
import chess.engine

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}


def board_from(fen: str) -> chess.Board:
    board = chess.Board(fen)
    board.chess960 = board.has_chess960_castling_rights()
    return board


def search(engine: chess.engine.SimpleEngine, order: str) -> int:
    """The score from a cleared engine, whose nodes double from step to step."""
    lines, first, total, root = order.split(" ", 3)
    fen, _, moves = root.partition(" moves ")
    board = board_from(fen)
    for move in moves.split():
        board.push_uci(move)
    # A new game clears the engine.
    game = object()
    done, score = 0, 0
    while done < int(total):
        nodes = min(done, int(total) - done) if done else int(first)
        found = engine.analyse(board, chess.engine.Limit(nodes=nodes), multipv=int(lines), game=game)
        score = found[0]["score"].white().score(mate_score=100_000)
        done += nodes
    return score


def analyse(engine: chess.engine.SimpleEngine, game: str) -> tuple[list[int], list[tuple[int, int]]]:
    """Each search's score, and the legal moves and material after each move."""
    fen, moves, *orders = game.split("\t")
    board = board_from(fen)
    rows = []
    for move in moves.split():
        board.push_uci(move)
        material = sum(
            value * len(board.pieces(piece, color)) for piece, value in VALUES.items() for color in chess.COLORS
        )
        rows.append((board.legal_moves.count(), material))
    return [search(engine, order) for order in orders], rows


def work(program: str, games: "Queue[str]", done: "Queue[int]", ready: Barrier) -> None:
    moves = 0
    try:
        with chess.engine.SimpleEngine.popen_uci(program) as engine:
            engine.configure({"Threads": 1, "Hash": 1})
            engine.ping()
            ready.wait()
            for game in iter(games.get, ""):
                moves += len(analyse(engine, game)[1])
    finally:
        done.put(moves)


def main(program: str, processes: int, file: str) -> None:
    games: Queue[str] = multiprocessing.Queue()
    done: Queue[int] = multiprocessing.Queue()
    ready = multiprocessing.Barrier(processes + 1, timeout=60)
    for _ in range(processes):
        multiprocessing.Process(target=work, args=(program, games, done, ready)).start()
    ready.wait()
    start = time.perf_counter()
    with open(file, encoding="utf-8") as lines:
        for game in lines.read().splitlines() + [""] * processes:
            games.put(game)
    moves = sum(done.get() for _ in range(processes))
    print(moves, time.perf_counter() - start)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(sys.argv[1], int(sys.argv[2]), sys.argv[3])
