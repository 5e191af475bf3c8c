import { expect, test } from 'vitest';
import { game, named, record } from '../samples';
import { EVERYTHING, select, type Query } from './selection';

const clocks = (whiteMs: number) => record({ clocks: { whiteMs, blackMs: null } });
const GAMES = [
  game({ gameId: 'over', result: '1-0', event: 'Café open', alerts: 9 }),
  game({ gameId: 'a', white: named('White player'), event: 'Café open', board: '10', excitement: 5, last: clocks(20_000) }),
  game({ gameId: 'b', round: '3.2', alerts: 2, source: 'hall' }),
  game({ gameId: 'c', excitement: 70, alerts: 1, timeTrouble: { white: true, black: false }, last: clocks(200_000) }),
];
const ids = (query: Partial<Query>) => select(GAMES, { ...EVERYTHING, ...query }).games.map(({ gameId }) => gameId).join(' ');

test.each([
  ['board', 'b a c over'], ['excitement', 'c a b over'], ['clock', 'c a b over'], ['alerts', 'b c a over'], ['newest', 'c b a over'],
] as const)('by %s, games being played still come first', (order, expected) => {
  expect(ids({ order })).toBe(expected);
});

test('filters narrow the games', () => {
  expect([ids({ status: 'finished' }), ids({ event: 'Café open' }), ids({ source: 'hall' })]).toEqual(['over', 'a over', 'b']);
});

test('a search needs every word, whatever its case and accents', () => {
  expect(ids({ text: ' CAFE  white' })).toBe('a');
  expect(ids({ text: 'null' })).toBe('');
});

test('a pairing with no moves waits, between the games in play and the finished ones', () => {
  const games = [game({ gameId: 'forfeit', plies: 0, result: '1-0' }), game({ gameId: 'paired', plies: 0 }), game({ gameId: 'begun' })];
  const listed = (status: Query['status']) => select(games, { ...EVERYTHING, status }).games.map(({ gameId }) => gameId).join(' ');
  expect([listed('all'), listed('waiting'), listed('playing')]).toEqual(['begun paired forfeit', 'paired', 'begun']);
  expect(select(games, EVERYTHING).counts).toEqual({ all: 3, playing: 1, waiting: 1, finished: 1, stale: 0 });
});

test('a stale game is not in play, and is listed last', () => {
  const games = [game({ gameId: 'silent', stale: true }), game({ gameId: 'over', result: '1-0' }), game({ gameId: 'begun' })];
  const listed = (status: Query['status']) => select(games, { ...EVERYTHING, status }).games.map(({ gameId }) => gameId).join(' ');
  expect([listed('all'), listed('playing')]).toEqual(['begun over silent', 'begun']);
});
