import { expect, test } from 'vitest';
import { NOON, READY, RESET, RESUMED, alert, at, game, gameEvent, record } from '../samples';
import { Games } from './games';
import { ServerClock } from './server-clock';

const ids = (games: Games) => Array.from(games.all(), ({ gameId }) => gameId);

function connected(browserNow: () => number): Games {
  const games = new Games(new ServerClock(browserNow));
  games.event(READY);
  return games;
}

test('the old games stay until a reconnect has brought the whole new state', () => {
  const games = connected(() => NOON);
  games.event(gameEvent({ gameId: 'old' }));
  games.lost(null);
  games.event(RESET);
  games.event(gameEvent({ gameId: 'half sent' }));
  games.lost(null);
  games.event(RESET);
  games.event(gameEvent({ gameId: 'new' }));
  expect(ids(games)).toEqual(['old']);
  games.event(READY);
  expect(ids(games)).toEqual(['new']);
});

test('only a live, unfinished game on a working feed is thinking', () => {
  let now = NOON;
  const games = connected(() => now);
  now += 4000;
  expect(games.thinkingMs(game({ delayMs: 3000 }))).toBe(1000);
  expect(games.thinkingMs(game())).toBe(4000);
  expect(games.thinkingMs(game({ result: '1-0' }))).toBeNull();
  expect(games.thinkingMs(game({ mode: 'backfill' }))).toBeNull();
  games.lost(null);
  expect(games.thinkingMs(game())).toBeNull();
});

test.each([-300_000, 300_000])('a browser clock that is off by %i ms does not change the time thought', (offMs) => {
  let now = NOON + offMs;
  const games = connected(() => now);
  games.event(gameEvent());
  now += 7000;
  expect(games.thinkingMs(game())).toBe(7000);
});

test.each([
  ['a replay at ten times the speed', [1000, 1000, 1000, 1000], 10_000],
  ['a relay that sends in bursts', [100, 19_000, 3000, 900], 1000],
])('%s runs the clocks at its true pace', (_, gaps, expectedMs) => {
  let elapsed = 0;
  const games = connected(() => NOON + elapsed);
  [0, ...gaps].forEach((gap, plies) => {
    elapsed += gap;
    const stamp = at(elapsed);
    games.event(gameEvent({ plies, turnStartedAt: stamp, updatedAt: stamp, last: record({ spentMs: 10_000 }) }));
  });
  expect(games.thinkingMs(game({ turnStartedAt: at(elapsed - 1000) }))).toBe(expectedMs);
});

test('a resume keeps the games and adds what was missed', () => {
  const games = connected(() => NOON);
  games.event(gameEvent({ gameId: 'old' }));
  games.lost(null);
  games.event(gameEvent({ gameId: 'missed' }));
  games.event(RESUMED);
  expect([games.connection, ...ids(games)]).toEqual(['connected', 'old', 'missed']);
});

test('alerts come newest first, and a withdrawn one goes', () => {
  const games = connected(() => NOON);
  for (const each of [alert({ id: 'b', at: at(2) }), alert({ id: 'a' }), alert({ id: 'c', at: at(5) }), alert({ id: 'b', withdrawn: true })]) {
    games.event({ kind: 'alert', ...each });
  }
  expect(games.alerts.map(({ id }) => id)).toEqual(['c', 'a']);
});
