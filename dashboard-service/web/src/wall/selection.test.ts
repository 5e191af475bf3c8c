import { expect, test } from 'vitest';
import { game, named } from '../samples';
import { PAGE_SIZE, select, type Query } from './selection';

const GAMES = [
  game({ gameId: 'over', result: '1-0', event: 'Café open' }),
  game({ gameId: 'on', white: named('White player'), event: 'Café open' }),
  game({ gameId: 'bare' }),
];
const ALL: Query = { text: '', status: 'all', page: 0 };
const ids = (query: Partial<Query>) => select(GAMES, { ...ALL, ...query }).games.map(({ gameId }) => gameId);

test('games being played come first', () => {
  expect(ids({})).toEqual(['on', 'bare', 'over']);
  expect(ids({ status: 'finished' })).toEqual(['over']);
});

test('a search needs every word, whatever its case and accents', () => {
  expect(ids({ text: ' CAFE  white' })).toEqual(['on']);
  expect(ids({ text: 'null' })).toEqual([]);
});

test('a page past the end becomes the last one', () => {
  const many = Array.from({ length: PAGE_SIZE + 1 }, (_, index) => game({ gameId: `${index}` }));
  expect(select(many, { ...ALL, page: 9 })).toMatchObject({ page: 1, games: [{ gameId: `${PAGE_SIZE}` }] });
});
