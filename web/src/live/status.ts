import type { Game } from '../api/types';

/** In the order in which the wall lists them. */
export const GAME_STATUSES = ['playing', 'waiting', 'finished', 'stale'] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

/**
 * A pairing waits until it has a move or a result. A game that arrived finished is so while its moves are being analysed,
 * though its result comes last, unless a correction has opened it again.
 */
export function statusOf({ result, plies, stale, mode, revision }: Game): GameStatus {
  if (result !== null) return 'finished';
  if (stale) return 'stale';
  if (mode === 'backfill' && revision === 0) return 'finished';
  return plies === 0 ? 'waiting' : 'playing';
}
