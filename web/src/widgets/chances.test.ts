import { expect, test } from 'vitest';
import { wholePercents } from './chances';

test('the three chances add up to 100', () => {
  expect(wholePercents([0.334, 0.333, 0.333])).toEqual([34, 33, 33]);
  expect(wholePercents([0.456, 0.087, 0.457])).toEqual([45, 9, 46]);
  expect(wholePercents([1, 0, 0])).toEqual([100, 0, 0]);
});
