import { bestKnown } from '../live/best-known';
import type { Moment } from '../live/moment';

/**
 * Tells a widget, at each update, whether a new move waits for its score while the widget still has the picture of the
 * move before. It then keeps that picture without its figures, so that nothing flashes on air.
 */
export function pendingScore(): (moment: Moment) => boolean {
  let scored: { gameId: string; ply: number } | null = null;
  return ({ game: { gameId, result }, record, latest }) => {
    if (record && bestKnown(record)) {
      scored = { gameId, ply: record.ply };
      return false;
    }
    return latest && result === null && scored?.gameId === gameId && record?.ply === scored.ply + 1;
  };
}
