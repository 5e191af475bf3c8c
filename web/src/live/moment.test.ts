import { expect, test } from 'vitest';
import { at, game, record } from '../samples';
import { clockOf, type Moment } from './moment';

function blackThinks(thinkingMs: number): Moment {
  return { game: game(), record: record({ clocks: { whiteMs: 90_000, blackMs: 60_000 } }), latest: true, thinkingMs };
}

test('only the clock of the side to move runs', () => {
  expect(clockOf(blackThinks(5000), 'black')).toEqual({ ms: 55_000, running: true });
  expect(clockOf(blackThinks(5000), 'white')).toEqual({ ms: 90_000, running: false });
});

test('a clock stops at zero, and goes back to its last reading if the source stays silent', () => {
  expect(clockOf(blackThinks(70_000), 'black')).toEqual({ ms: 0, running: true });
  expect(clockOf(blackThinks(100_000), 'black')).toEqual({ ms: 60_000, running: false });
});

test('a running clock counts down from when it was read, and only at the newest position', () => {
  const read = { ...blackThinks(25_000), game: game({ runningClocks: { whiteMs: null, blackMs: 47_000, at: at(20_000) } }) };
  expect(clockOf(read, 'black')).toEqual({ ms: 42_000, running: true });
  expect(clockOf(read, 'white')).toEqual({ ms: 90_000, running: false });
  expect(clockOf({ ...read, latest: false, thinkingMs: null }, 'black')).toEqual({ ms: 60_000, running: false });
});

test('an unknown clock stays unknown', () => {
  expect(clockOf({ ...blackThinks(5000), record: record() }, 'black')).toEqual({ ms: null, running: false });
});
