import type { Estimate, Interval } from '../api/types';

export interface Rating extends Interval {
  scale: 'Lichess' | 'FIDE';
}

/** On the FIDE scale where the server gives it, which it does for over-the-board games. */
export function ratingOf(estimate: Estimate | null | undefined): Rating | null {
  if (!estimate) return null;
  const { elo, low, high } = estimate.fide ?? estimate;
  return { elo, low, high, scale: estimate.fide ? 'FIDE' : 'Lichess' };
}
