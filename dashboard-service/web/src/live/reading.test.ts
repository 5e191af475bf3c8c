import { expect, test } from 'vitest';
import { deep, record, score } from '../samples';
import { confirmedJudgement, deepest, judgementOf, ratingOf } from './reading';

const blunder = score({ judgement: 'blunder' });

test('the deep score replaces the quick one, and an ending’s table replaces both', () => {
  expect(deepest(record({ eval: score() }))).toMatchObject({ tier: 'quick', cp: 30 });
  expect(deepest(record({ eval: score(), deep: deep() }))).toMatchObject({ tier: 'deep', cp: 80, search: { depth: 18 } });
  const ending = (mateIn: number | null) =>
    deepest(record({ eval: score({ endgame: { mateIn, bestMove: null, networkMove: null } }), deep: deep() }));
  expect(ending(-9)).toMatchObject({ tier: 'exact', mate: -9, winPercent: 0 });
  expect(ending(null)).toMatchObject({ cp: 0, mate: null, winPercent: 50 });
});

test.each([
  ['no deep search', record({ eval: blunder }), 'blunder', null],
  ['a deep search that judged no move', record({ eval: blunder, deep: deep({ loss: null }) }), 'blunder', null],
  ['depth that clears it', record({ eval: blunder, deep: deep() }), null, null],
  ['depth that agrees', record({ eval: blunder, deep: deep({ loss: 30, judgement: 'blunder' }) }), 'blunder', 'blunder'],
  ['a stalemate', record({ eval: { ...blunder, tier: 'exact' } }), 'blunder', 'blunder'],
])('a quick blunder with %s', (_, move, forOperators, onAir) => {
  expect([judgementOf(move), confirmedJudgement(move)]).toEqual([forOperators, onAir]);
});

test('a rating names its scale', () => {
  const lichess = { elo: 2000, low: 1800, high: 2200 };
  const fide = { elo: 1850, low: 1600, high: 2100 };
  expect(ratingOf(lichess)).toEqual({ ...lichess, scale: 'Lichess' });
  expect(ratingOf({ ...lichess, fide })).toEqual({ ...fide, scale: 'FIDE' });
});
