import { expect, test } from 'vitest';
import { ratingOf } from './rating';

test('a rating names its scale', () => {
  const lichess = { elo: 2000, low: 1800, high: 2200 };
  const fide = { elo: 1850, low: 1600, high: 2100 };
  expect(ratingOf(lichess)).toEqual({ ...lichess, scale: 'Lichess' });
  expect(ratingOf({ ...lichess, fide })).toEqual({ ...fide, scale: 'FIDE' });
});
