/** The edges of the networks whose sizes are in a record's `features`, by the same rules: pins and checks do not count. */
import type { Army, Side } from '../api/types';
import { piecesOf, type Piece, type Square } from '../fen';

export type Network = keyof Army;

export interface Edge {
  from: Piece;
  to: Square;
}

type Step = readonly [number, number];

const STRAIGHT: Step[] = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const DIAGONAL: Step[] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
const STEPS: Record<string, Step[]> = {
  n: DIAGONAL.flatMap(([x, y]): Step[] => [[x, 2 * y], [2 * x, y]]),
  b: DIAGONAL,
  r: STRAIGHT,
  q: [...STRAIGHT, ...DIAGONAL],
  k: [...STRAIGHT, ...DIAGONAL],
};

const onBoard = ({ x, y }: Square) => x >= 0 && x < 8 && y >= 0 && y < 8;
const forward = (side: Side) => (side === 'white' ? -1 : 1);

export function edgesOf(fen: string, network: Network): Edge[] {
  const pieces = piecesOf(fen);
  const at = (square: Square) => pieces.find(({ x, y }) => x === square.x && y === square.y);

  /** The squares along a line, up to and with the first man on it. */
  const ray = (from: Square, [dx, dy]: Step, reach: number): Square[] => {
    const to = { x: from.x + dx, y: from.y + dy };
    if (reach === 0 || !onBoard(to)) return [];
    return at(to) ? [to] : [to, ...ray(to, [dx, dy], reach - 1)];
  };
  const bearsOn = (piece: Piece) => {
    const steps = STEPS[piece.role] ?? DIAGONAL.filter(([, y]) => y === forward(piece.side));
    return steps.flatMap((step) => ray(piece, step, 'brq'.includes(piece.role) ? 7 : 1));
  };
  const targets = (piece: Piece): Square[] => {
    const foe = (square: Square) => at(square) !== undefined && at(square)?.side !== piece.side;
    if (network === 'attacks') return bearsOn(piece).filter(foe);
    if (network === 'defences') return bearsOn(piece).filter((square) => at(square)?.side === piece.side);
    const captures = bearsOn(piece).filter((square) => foe(square) && at(square)?.role !== 'k');
    const unmoved = piece.y === (piece.side === 'white' ? 6 : 1);
    const quiet = piece.role === 'p' ? ray(piece, [0, forward(piece.side)], unmoved ? 2 : 1) : bearsOn(piece);
    return [...captures, ...quiet.filter((square) => !at(square))];
  };
  return pieces.flatMap((from) => targets(from).map((to) => ({ from, to })));
}
