import { expect, test } from 'vitest';
import { sanOf } from './san';

test.each([
  ['b1d2', '4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1', 'Nbd2'],
  ['a7a8q', '4k3/P7/8/8/8/8/8/4K3 w - - 0 1', 'a8=Q+'],
  ['e5d6', '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2', 'exd6'],
  ['a1a8', '6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1', 'Ra8#'],
  ['e8g8', '4k2r/8/8/8/8/8/8/4K3 b k - 0 1', 'O-O'],
  ['c1b1', '4k3/8/8/8/8/8/8/1RK4R w HB - 0 1', 'O-O-O'],
  ['h1h2', '4k3/8/8/8/8/8/8/1RK4R w HB - 0 1', 'Rh2'],
])('%s in %s is %s', (uci, fen, san) => {
  expect(sanOf(uci, fen)).toBe(san);
});
