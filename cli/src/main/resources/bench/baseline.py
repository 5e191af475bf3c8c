"""The yardstick that a python-chess user would write: one process and one engine a core.

Usage: baseline.py ENGINE NODES PROCESSES GAMES

GAMES has a game a line: its first FEN, a tab, and its moves in UCI. After every move the script searches the position
as Kibitz's quick tier does, and counts legal moves and material. It prints the moves done and the seconds they took.
"""

import multiprocessing
import sys
import time
from multiprocessing.queues import Queue
from multiprocessing.synchronize import Barrier

import chess
import chess.engine

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}


def analyse(engine: chess.engine.SimpleEngine, nodes: int, game: str) -> list[tuple[int, int, int]]:
    """Score, legal moves and material after each move."""
    fen, moves = game.split("\t")
    board = chess.Board(fen)
    board.chess960 = board.has_chess960_castling_rights()
    rows = []
    for move in moves.split():
        board.push_uci(move)
        legal = board.legal_moves.count()
        material = sum(
            value * len(board.pieces(piece, color)) for piece, value in VALUES.items() for color in chess.COLORS
        )
        score = 0
        if legal:
            # A new game clears the engine, and the copy has no history.
            lines = engine.analyse(board.copy(stack=False), chess.engine.Limit(nodes=nodes), multipv=2, game=object())
            score = lines[0]["score"].white().score(mate_score=100_000)
        rows.append((score, legal, material))
    return rows


def work(program: str, nodes: int, games: "Queue[str]", done: "Queue[int]", ready: Barrier) -> None:
    moves = 0
    try:
        with chess.engine.SimpleEngine.popen_uci(program) as engine:
            engine.configure({"Threads": 1, "Hash": 1})
            engine.ping()
            ready.wait()
            for game in iter(games.get, ""):
                moves += len(analyse(engine, nodes, game))
    finally:
        done.put(moves)


def main(program: str, nodes: int, processes: int, file: str) -> None:
    games: Queue[str] = multiprocessing.Queue()
    done: Queue[int] = multiprocessing.Queue()
    ready = multiprocessing.Barrier(processes + 1, timeout=60)
    for _ in range(processes):
        multiprocessing.Process(target=work, args=(program, nodes, games, done, ready)).start()
    ready.wait()
    start = time.perf_counter()
    with open(file, encoding="utf-8") as lines:
        for game in lines.read().splitlines() + [""] * processes:
            games.put(game)
    moves = sum(done.get() for _ in range(processes))
    print(moves, time.perf_counter() - start)


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4])
