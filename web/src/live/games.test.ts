import { expect, test } from 'vitest';
import { NOON, READY, RESET, RESUMED, alert, at, game, gameEvent } from '../samples';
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

test('only a live game that is being played is thinking', () => {
  let now = NOON;
  const games = connected(() => now);
  now += 4000;
  expect(games.thinkingMs(game({ delayMs: 3000 }))).toBe(1000);
  expect(games.thinkingMs(game())).toBe(4000);
  expect(games.thinkingMs(game({ result: '1-0' }))).toBeNull();
  expect(games.thinkingMs(game({ mode: 'backfill' }))).toBeNull();
  expect(games.thinkingMs(game({ plies: 0 }))).toBeNull();
});

test.each([-300_000, 300_000])('a browser clock that is off by %i ms does not change the time thought', (offMs) => {
  let now = NOON + offMs;
  const games = connected(() => now);
  games.event(gameEvent());
  now += 7000;
  expect(games.thinkingMs(game())).toBe(7000);
});

test('clocks run at the speed that the server states', () => {
  const games = connected(() => NOON);
  expect(games.thinkingMs(game({ turnStartedAt: at(-1000), clockSpeed: 10 }))).toBe(10_000);
});

test('a clock stands still while the feed is down, and then catches up', () => {
  let now = NOON;
  const games = connected(() => now);
  for (const ms of [4000, 8000]) {
    now += ms;
    games.lost(null);
  }
  expect(games.now(game())).toMatchObject({ thinkingMs: 4000, paused: true });
  games.event({ ...RESUMED, serverTime: at(12_000) } as typeof RESUMED);
  expect(games.now(game())).toMatchObject({ thinkingMs: 12_000, paused: false });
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
