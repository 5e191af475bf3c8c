import type { Schemas } from '../api/types';

/** A clock plan as `/api/plans` has it. */
export type Plan = Schemas['Plan'];

/** The clock after one move: as the games have it, on the plan's line, and for the level above. */
export interface PlanRow {
  move: number;
  playedMs: number;
  plannedMs: number | null;
  strongerMs: number | null;
}

export function rowsOf({ points, lines, stronger }: Plan): PlanRow[] {
  return points.map(({ move, spentMs, clockMs }) => {
    const line = lines.find(({ fromMove, toMove }) => move >= fromMove && move <= toMove);
    const plannedMs = line ? Math.max(0, clockMs + spentMs - line.fromSpentMs - (move - line.fromMove) * line.perMoveMs) : null;
    return { move, playedMs: clockMs, plannedMs, strongerMs: stronger?.points.find((point) => point.move === move)?.clockMs ?? null };
  });
}
