import { expect, test } from 'vitest';
import { meterShare } from './think-meter';

test('the meter passes its marks at the quantiles and never overflows', () => {
  const next = { p10Ms: 2000, p50Ms: 8000, p90Ms: 30_000 };
  expect([0, 2000, 8000, 30_000, 60_000, 900_000].map((ms) => meterShare(ms, next))).toEqual([0, 0.15, 0.45, 0.8, 1, 1]);
  expect(meterShare(0, { p10Ms: 0, p50Ms: 0, p90Ms: 0 })).toBe(1);
});
