import { expect, test } from 'vitest';
import { game, record } from '../samples';
import { startClockMs } from './start-clock';

test.each([
  ['40/7200:1800+30', 'board', 7_200_000],
  ['15 min/game + 10 sec/move', 'board', 900_000],
  ['60+0', 'lichess', 60_000],
  ['90+30', 'board', null],
  ['1/259200', 'chesscom', null],
  [null, 'board', null],
] as const)('a pairing at %s on %s starts with %s ms', (timeControl, platform, ms) => {
  expect(startClockMs(game({ plies: 0, last: null, timeControl, platform }), 'white')).toBe(ms);
});

test('a side that had less time is not shown the other’s', () => {
  const clocks = { baseMs: 600_000, whiteMs: 598_000, blackMs: 419_000 };
  const records = [record({ clocks }), record({ color: 'black', clocks })];
  const armageddon = game({ last: records[1] });
  expect([startClockMs(armageddon, 'white', records), startClockMs(armageddon, 'black', records)]).toEqual([600_000, null]);
});
