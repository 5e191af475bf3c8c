import type { Schemas, Side } from '../api/types';

export type Ending = Schemas['Ending'];

/** A game against the computer, as `/api/play` gives it. */
export type Match = Schemas['MatchView'];

export const START_MS = 600_000;

export const opposite = (side: Side): Side => (side === 'white' ? 'black' : 'white');

export function ownMoves({ moves, color }: Match): number {
  return Math.floor((moves.length + (color === 'white' ? 1 : 0)) / 2);
}

/** How the game ended, as said to its player. */
export function endingText({ ending, result, color }: Match): string {
  const won = result === (color === 'white' ? '1-0' : '0-1');
  const texts: Record<Ending, string> = {
    checkmate: won ? 'You won by checkmate.' : 'The computer won by checkmate.',
    time: won ? 'You won on time.' : 'You lost on time.',
    resignation: 'You resigned.',
    advantage: won ? 'You won: you stayed five pawns ahead.' : 'The computer won: it is five pawns ahead.',
    move_limit: 'Drawn after 51 moves.',
    stalemate: 'Drawn by stalemate.',
    material: 'Drawn: neither side can mate.',
    repetition: 'Drawn by repetition.',
  };
  return ending ? texts[ending] : '';
}
