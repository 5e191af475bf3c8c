import { expect, test } from 'vitest';
import { rowsOf, type Plan } from './plan';

test('a line through the time spent becomes a line through the clock, increments included', () => {
  const points = [{ move: 1, spentMs: 1000, clockMs: 61_000 }, { move: 2, spentMs: 9000, clockMs: 55_000 }];
  const lines = [{ fromMove: 1, toMove: 2, perMoveMs: 6000, fromSpentMs: 2000 }];
  const plan = { timeControl: '60+2', level: '', basis: { games: 1 }, rules: [], lines, points, stronger: null } as unknown as Plan;
  expect(rowsOf({ ...plan, stronger: { ...plan, points: points.slice(0, 1) } })).toEqual([
    { move: 1, playedMs: 61_000, plannedMs: 60_000, strongerMs: 61_000 },
    { move: 2, playedMs: 55_000, plannedMs: 56_000, strongerMs: null },
  ]);
});
