/** Which of a record's figures to show. */
import type { Estimate, Eval, Interval, Judgement, PlyRecord } from '../api/types';

/** The best-founded evaluation of a position: an ending's table, else the deepest search, else the first score. */
export function deepest(record: PlyRecord | null): Eval | null {
  const [first, deep] = [record?.eval ?? null, record?.deep];
  if (first?.tier === 'exact') return first;
  if (first?.endgame) {
    const { mateIn, bestMove } = first.endgame;
    if (mateIn === null) return { ...first, tier: 'exact', cp: 0, mate: null, winPercent: 50, bestMove };
    return { ...first, tier: 'exact', cp: null, mate: mateIn, winPercent: mateIn > 0 ? 100 : 0, bestMove };
  }
  if (!record || !deep) return first;
  const { cp, mate, winPercent, bestMove, depth } = deep;
  return { ...first, tier: 'deep', cp, mate, winPercent, bestMove, search: { depth }, judgement: judgementOf(record) };
}

const judgedInDepth = ({ deep }: PlyRecord) => typeof deep?.loss === 'number';

/** Deep analysis overrules the first judgement, also by finding no fault. */
export function judgementOf(record: PlyRecord): Judgement | null {
  return (judgedInDepth(record) ? record.deep : record.eval)?.judgement ?? null;
}

/** For an audience. The quick search takes some sacrifices for blunders, so that word waits for depth. */
export function confirmedJudgement(record: PlyRecord): Judgement | null {
  const judgement = judgementOf(record);
  return judgement === 'blunder' && !judgedInDepth(record) && record.eval?.tier !== 'exact' ? null : judgement;
}

export interface Rating extends Interval {
  scale: 'Lichess' | 'FIDE';
}

/** On the FIDE scale where the server gives it, which it does for over-the-board games. */
export function ratingOf(estimate: Estimate | null | undefined): Rating | null {
  if (!estimate) return null;
  const { elo, low, high } = estimate.fide ?? estimate;
  return { elo, low, high, scale: estimate.fide ? 'FIDE' : 'Lichess' };
}
