/** A made-up tournament, as an organiser's file has it: whole rounds, with the later ones as bare pairings. */
import { push } from './kibitz';

export const PLAYERS = [
  'Montenegro Villalobos, Maria Inmaculada', 'Kowalczyk, Przemyslaw A.', 'Ramanathan Subramaniam', 'De la Fuente Castellanos, Juan Bautista',
  'Ødegård, Bjørn', 'Van der Westhuizen, Johannes', 'Papadimitriou, Konstantinos', 'Abdurakhmanov, Shamsiddin',
  'Etxeberria Goikoetxea, Iñaki', 'Wu, Li', 'Schwarzenberger, Maximilian', 'Oyelaran Adebayo, Oluwaseun',
  'Fitzgerald, Siobhan', 'Hernandez Carmenates, Jose Antonio', 'Nguyen, Thi Thanh Huong', 'Lindqvist, Ann',
];
export const START_S = 5400;

export interface Board {
  round: number;
  board: number;
  /** Each takes ten seconds. */
  moves?: string;
  tags?: Record<string, string>;
}

/** White keeps the board, and Black moves on by one each round. */
export const playersAt = (round: number, board: number) => [PLAYERS[2 * board - 2] ?? '', PLAYERS[(2 * (board + round) - 3) % PLAYERS.length] ?? ''] as const;

export const surnamesOf = (boards: Board[]) => boards.flatMap(({ round, board }) => playersAt(round, board).map((name) => name.split(',')[0] ?? ''));

export const roundOf = (round: number, boards: number, fields: Partial<Board> = {}): Board[] => Array.from({ length: boards }, (_, index) => ({ round, board: index + 1, ...fields }));

function pgn(event: string, { round, board, moves, tags }: Board): string {
  const [White, Black] = playersAt(round, board);
  const all = { Event: event, Round: `${round}.${board}`, White, Black, TimeControl: String(START_S), Result: '*', ...tags };
  const body = (moves?.split(' ') ?? []).map((san, index) => {
    const number = Math.floor(index / 2) + 1;
    return `${number}${index % 2 === 0 ? '.' : '...'} ${san} {[%clk ${new Date((START_S - 10 * number) * 1000).toISOString().slice(12, 19)}]}`;
  });
  return `${Object.entries(all).map(([name, value]) => `[${name} "${value}"]\n`).join('')}\n${body.join(' ')} ${all.Result}\n`;
}

/** Pushes the boards as one file, and gives the first game's id. */
export const pushBoards = (event: string, ...boards: Board[]) => push(boards.map((board) => pgn(event, board)).join('\n'));
