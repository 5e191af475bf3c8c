import type { Game } from '../api/types';

/** In the order in which the wall lists them. */
export const GAME_STATUSES = ['playing', 'waiting', 'finished', 'stale'] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

/** As the API's `status` has it: a pairing waits until it has a move or a result. */
export function statusOf({ result, plies, stale }: Game): GameStatus {
  if (result !== null) return 'finished';
  if (stale) return 'stale';
  return plies === 0 ? 'waiting' : 'playing';
}
