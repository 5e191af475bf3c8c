import { expect, test } from 'vitest';
import { STANDARD_START } from '../fen';
import { edgesOf, type Network } from './networks';

const count = (fen: string, network: Network) => edgesOf(fen, network).filter(({ from }) => from.side === 'white').length;

test('at the start White has 20 moves, 20 defences and no attack', () => {
  expect([count(STANDARD_START, 'mobility'), count(STANDARD_START, 'defences'), count(STANDARD_START, 'attacks')]).toEqual([20, 20, 0]);
});

test('a king can be attacked but not taken, and a blocked pawn has no move', () => {
  const fen = 'k7/8/8/8/8/7p/7P/R6K b - - 0 1';
  expect(edgesOf(fen, 'attacks')).toMatchObject([{ from: { role: 'r' }, to: { x: 0, y: 0 } }]);
  expect(count(fen, 'mobility')).toBe(6 + 6 + 2);
});
