import type { Interval, PlyRecord, Side } from '../api/types';

/** An estimate from fewer plies says little but the average. */
export const FEWEST_PLIES = 20;

export const SCALES = { lichess: 'Lichess', chesscom: 'Chess.com', fide: 'FIDE' };

export interface Rating extends Interval {
  /** Form starts from the listed rating. An estimate is from the moves alone. */
  kind: 'form' | 'estimate';
  scale: string;
}

/** The figure to show for a side: its form where a rating is listed, else the estimate once it rests on enough moves. */
export function ratingOf(record: PlyRecord | null | undefined, side: Side): Rating | null {
  const estimate = record?.rating?.[side];
  if (estimate?.form) return { ...estimate.form, kind: 'form', scale: SCALES[estimate.form.scale] };
  if (!estimate || record.ply < FEWEST_PLIES) return null;
  const { elo, low, high } = estimate.fide ?? estimate;
  return { elo, low, high, kind: 'estimate', scale: estimate.fide ? SCALES.fide : SCALES.lichess };
}

/** What a column or chart of these ratings shows. */
export function ratingsTitle(record: PlyRecord | null | undefined): string {
  const forms = [record?.rating?.white.form, record?.rating?.black.form].filter(Boolean).length;
  return ['Elo from the moves alone', 'Form, or Elo from the moves alone', 'Form'][forms] ?? '';
}
