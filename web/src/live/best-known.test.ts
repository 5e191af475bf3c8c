import { expect, test } from 'vitest';
import type { Deep } from '../api/types';
import { deep, record, score } from '../samples';
import { bestKnown, withDeep } from './best-known';

const WHITE_BETTER = { white: 0.65, draw: 0.25, black: 0.1 };
const blunder = score({ judgement: 'blunder' });

test('the deep score replaces the first one, and an ending’s table replaces both', () => {
  expect(bestKnown(record())).toBeNull();
  expect(bestKnown(record({ eval: score() }))).toMatchObject({ tier: 'quick', cp: 30 });
  expect(bestKnown(record({ eval: score(), deep: deep() }))).toMatchObject({ tier: 'deep', cp: 80, depth: 18 });
  const ending = (mateIn: number | null) =>
    bestKnown(record({ eval: score({ endgame: { mateIn, bestMove: null, networkMove: null } }), deep: deep() }));
  expect(ending(-9)).toMatchObject({ tier: 'exact', mate: -9, winPercent: 0 });
  expect(ending(null)).toMatchObject({ cp: 0, mate: null, winPercent: 50 });
});

test('a quick score that came ahead of its record is not called deep', () => {
  const early = deep({ nodes: 16_000 });
  expect(bestKnown(record({ eval: null, deep: early }))).toMatchObject({ tier: 'quick', depth: null });
  expect(bestKnown(record({ eval: { ...score(), nodeBudget: 16_000 }, deep: early }))).toMatchObject({ tier: 'quick', depth: null });
});

test('chances are never those of a score that was replaced', () => {
  const first = score({ cp: 300, winPercent: 75, outcome: WHITE_BETTER });
  expect(bestKnown(record({ eval: first }))?.outcome).toEqual(WHITE_BETTER);
  expect(bestKnown(record({ eval: first, deep: deep({ cp: -210 }) }))?.outcome).toBeNull();
  expect(bestKnown(record({ eval: { ...first, endgame: { mateIn: null, bestMove: null, networkMove: null } } }))?.outcome).toBeNull();
});

test.each([
  ['no deep search', record({ eval: blunder }), 'blunder'],
  ['a deep search that judged no move', record({ eval: blunder, deep: deep({ loss: null }) }), 'blunder'],
  ['depth that clears it', record({ eval: blunder, deep: deep() }), null],
  ['depth that finds less fault', record({ eval: blunder, deep: deep({ loss: 11, judgement: 'mistake' }) }), 'mistake'],
  ['a king that only signals the result', record({ eval: blunder, resultSignal: true }), null],
  ['only the classifier behind it', record({ eval: { ...blunder, tier: 'classifier' } }), null],
])('a blunder with %s', (_, move, judgement) => {
  expect(bestKnown(move)?.judgement).toBe(judgement);
});

test.each<[string, Partial<Deep>, Partial<Deep>]>([
  ['more nodes', { nodes: 500_000 }, { reviewed: true }],
  ['the review’s of equal nodes', { reviewed: true }, {}],
  ['an exact one', { nodes: 0 }, { nodes: 9_000_000 }],
])('of two deep results, %s holds in either order', (_, stronger, weaker) => {
  const [holds, yields] = [deep(stronger), deep(weaker)];
  expect(withDeep(record({ deep: holds }), yields).deep).toBe(holds);
  expect(withDeep(record({ deep: yields }), holds).deep).toBe(holds);
});
