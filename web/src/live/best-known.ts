/** The only reader of a record's `eval` and `deep`, so that no page mixes the results of two searches. */
import type { Deep, Endgame, Eval, Judgement, Outcome, PlyRecord, Score } from '../api/types';

/** The score, the best move, the lines and the chances all come from one source, which `tier` names. */
export interface BestKnown extends Score {
  tier: Eval['tier'] | 'deep';
  /** Of a deep search alone: a quick one counts a depth that it has not finished, so the two do not compare. */
  depth: number | null;
  winPercent: number;
  /** UCI, for the side to move. */
  bestMove: string | null;
  lines: Deep['lines'];
  outcome: Outcome | null;
  /** Of the move that led here. */
  judgement: Judgement | null;
  endgame: Endgame | null;
}

type Valuation = Omit<BestKnown, 'judgement' | 'endgame'>;

/** Chances made for a score this many points of win percent from an ending's true value do not go with that value. */
const AGREEMENT = 10;

function ofEval({ tier, cp, mate, winPercent, bestMove, outcome }: Eval): Valuation {
  return { tier, depth: null, cp, mate, winPercent, bestMove: bestMove ?? null, lines: [], outcome: outcome ?? null };
}

/** In a game that was joined late, the newest move's quick score comes as a deep result, ahead of its `eval`. */
function ofDeep({ nodes, depth, cp, mate, winPercent, bestMove, lines, outcome }: Deep, first: Eval | null | undefined): Valuation {
  const searched = first && nodes > (first.nodeBudget ?? 0) ? 'deep' : 'quick';
  const tier = nodes === 0 ? 'exact' : searched;
  return { tier, depth: tier === 'deep' ? depth : null, cp, mate, winPercent, bestMove, lines, outcome: outcome ?? null };
}

function ofTable({ mateIn, bestMove }: Endgame, searched: Valuation[]): Valuation {
  const winPercent = mateIn === null ? 50 : mateIn > 0 ? 100 : 0;
  const outcome = searched.find((each) => each.outcome && Math.abs(each.winPercent - winPercent) < AGREEMENT)?.outcome ?? null;
  return { tier: 'exact', depth: null, cp: mateIn === null ? 0 : null, mate: mateIn, winPercent, bestMove, lines: [], outcome };
}

/** A deep result that judged the move overrules the first judgement, also by finding no fault. The classifier judges nothing. */
function judgementOf({ eval: first, deep, resultSignal }: PlyRecord): Judgement | null {
  if (resultSignal) return null;
  if (deep && deep.loss !== null) return deep.judgement;
  return first && first.tier !== 'classifier' ? first.judgement : null;
}

/** A ply's values from an exact result, else an ending's table, else the deep result, else the first score. Null if it has none yet. */
export function bestKnown(record: PlyRecord | null | undefined): BestKnown | null {
  if (!record) return null;
  const { eval: first, deep } = record;
  const searched = [...(deep ? [ofDeep(deep, first)] : []), ...(first ? [ofEval(first)] : [])];
  const endgame = first?.endgame ?? null;
  const value = first?.tier === 'exact' ? ofEval(first) : endgame ? ofTable(endgame, searched) : searched[0];
  return value ? { ...value, judgement: judgementOf(record), endgame } : null;
}

/** Of a move's deep results an exact one holds, else that with most nodes, of equals the review's, and then the newer. */
export function withDeep(record: PlyRecord, newer: Deep | null | undefined): PlyRecord {
  const effort = ({ nodes }: Deep) => (nodes === 0 ? Number.MAX_SAFE_INTEGER : nodes);
  const older = record.deep;
  if (!newer) return record;
  const lead = older ? effort(newer) - effort(older) || Number(newer.reviewed === true) - Number(older.reviewed === true) : 1;
  return lead >= 0 ? { ...record, deep: newer } : record;
}
