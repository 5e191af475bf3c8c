import type { Side } from './api/types';

export const STANDARD_START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** A square as drawn with White below: a8 is 0, 0. */
export interface Square {
  x: number;
  y: number;
}

export interface Piece extends Square {
  side: Side;
  /** The lower-case FEN letter. */
  role: string;
}

export function piecesOf(fen: string): Piece[] {
  const pieces: Piece[] = [];
  (fen.split(' ')[0] ?? '').split('/').forEach((rank, y) => {
    let x = 0;
    for (const letter of rank) {
      const role = letter.toLowerCase();
      if ('pnbrqk'.includes(role)) pieces.push({ x: x++, y, role, side: role === letter ? 'black' : 'white' });
      else x += Number(letter);
    }
  });
  return pieces;
}

export function sideToMove(fen: string): Side {
  return fen.split(' ')[1] === 'b' ? 'black' : 'white';
}

export function moveNumber(fen: string): number {
  return Number(fen.split(' ')[5] ?? 1);
}

/** The squares that a UCI move leaves and reaches. */
export function squaresOf(uci: string): Square[] {
  return (uci.match(/[a-h][1-8]/g) ?? []).map((name) => ({ x: name.charCodeAt(0) - 97, y: 8 - Number(name[1]) }));
}
