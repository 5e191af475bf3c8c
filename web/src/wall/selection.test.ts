import { expect, test } from 'vitest';
import { game, named, record } from '../samples';
import { EVERYTHING, roundsOf, select, type Query } from './selection';

const clocks = (whiteMs: number) => record({ clocks: { whiteMs, blackMs: null } });
const GAMES = [
  game({ gameId: 'over', result: '1-0', event: 'Café open', alerts: 9 }),
  game({ gameId: 'a', white: named('White player'), event: 'Café open', board: '10', excitement: 5, last: clocks(20_000) }),
  game({ gameId: 'b', round: '3.2', alerts: 2, source: 'hall' }),
  game({ gameId: 'c', excitement: 70, alerts: 1, timeTrouble: { white: true, black: false }, last: clocks(200_000) }),
];
const ids = (query: Partial<Query>) => select(GAMES, { ...EVERYTHING, ...query }).games.map(({ gameId }) => gameId).join(' ');

test.each([
  ['board', 'a b c over'], ['excitement', 'c a b over'], ['clock', 'c a b over'], ['alerts', 'b c a over'], ['newest', 'c b a over'],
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

test('an uploaded finished game is not in play while it is analysed, unless a correction opens it again', () => {
  const uploaded = (gameId: string, revision: number) => game({ gameId, mode: 'backfill', revision });
  const playing = select([uploaded('analysed', 0), uploaded('reopened', 1)], { ...EVERYTHING, status: 'playing' });
  expect(playing.games.map(({ gameId }) => gameId)).toEqual(['reopened']);
  expect(playing.counts.finished).toBe(1);
});

test('a stale game is not in play, and is listed last', () => {
  const games = [game({ gameId: 'silent', stale: true }), game({ gameId: 'over', result: '1-0' }), game({ gameId: 'begun' })];
  const listed = (status: Query['status']) => select(games, { ...EVERYTHING, status }).games.map(({ gameId }) => gameId).join(' ');
  expect([listed('all'), listed('playing')]).toEqual(['begun over silent', 'begun']);
});

const FOUND = [
  game({ gameId: 'g4', white: named('Gukesh D'), black: named('Praggnanandhaa R'), event: 'Candidates 2024', round: '4.1' }),
  game({ gameId: 'g14', white: named('Gukesh D'), black: named('O’Kelly, Łukasz'), event: 'Candidates 2024', round: '14.4' }),
  game({ gameId: 'g41', white: named('Fischer, Robert J.'), black: named('Spassky, Boris V'), round: '41' }),
  game({ gameId: 'nordic', white: named('Ødegård, Bjørn'), black: named('丁立人'), event: 'Round 4: Straße' }),
];

test.each([
  ['gukesh round 4', 'g4'], ['R14 gukesh', 'g14'], ['board 4', 'g14'], ['round 04', 'g4 nordic'], ['Fischer vs. Spassky', 'g41'], ['spassky – fisch', 'g41'],
  ['bjorn odegard', 'nordic'], ['STRASSE', 'nordic'], ['立人', 'nordic'], ['lukasz kelly', 'g14'], ["o'kelly", 'g14'], ['anand', ''], ['g4', 'g4'],
])('“%s” finds “%s”', (text, expected) => {
  expect(select(FOUND, { ...EVERYTHING, text }).games.map(({ gameId }) => gameId).join(' ')).toBe(expected);
});

test('a tournament is listed by round and board, and one round by board whatever has finished', () => {
  const games = ['10.1', '2.10', '2.2', '2.1'].map((round) => game({ gameId: round, event: 'Open', round, result: round === '2.1' ? '1-0' : null }));
  const listed = (round: string) => select(games, { ...EVERYTHING, round }).games.map(({ gameId }) => gameId).join(' ');
  expect([listed(''), listed('2')]).toEqual(['2.2 2.10 10.1 2.1', '2.1 2.2 2.10']);
  expect([roundsOf(games, 'Open'), roundsOf(games, 'Other')]).toEqual([['2', '10'], []]);
});
