import { Chess } from 'chess.js';
import { piecesOf, squaresOf } from '../fen';

/** A UCI move in SAN. chess.js knows no Chess960, where castling is written as the king taking its own rook. */
export function sanOf(uci: string, fen: string): string {
  const [from, to] = squaresOf(uci);
  const [mover, target] = [from, to].map((square) => piecesOf(fen).find(({ x, y }) => x === square?.x && y === square.y));
  if (!mover || !to) return uci;
  if (mover.side === target?.side) return to.x > mover.x ? 'O-O' : 'O-O-O';
  const castles = mover.role === 'k' && Math.abs(to.x - mover.x) === 2;
  const position = fen.split(' ').map((field, index) => (index === 2 && !castles ? '-' : field)).join(' ');
  return new Chess(position, { skipValidation: true }).moves({ verbose: true }).find(({ lan }) => lan === uci)?.san ?? uci;
}
