import { expect, test } from 'vitest';
import { linked } from './matches';

test.each([
  ['http://127.0.0.1:8080/#game/board%201/12', 'games board 1'],
  ['#player/fide%3A1', 'players fide:1'],
  ['https://club.example/kibitz/overlay?player=fide:1&delay=5', 'players fide:1'],
  ['http://127.0.0.1:8080/api/games/g-1/export.pgn', 'games g-1'],
  ['lichess.org/abcd1234/black#20', 'games lichess-abcd1234'],
  ['https://lichess.org/broadcast/open/round-1/ROUND123/abcd1234', 'games lichess-abcd1234'],
  ['https://www.chess.com/game/live/123', 'games chesscom-123'],
  ['https://lichess.org/broadcast/open/round-1/ROUND123', null],
  ['Carlsen, Magnus', null],
])('%s names %s', (link, expected) => {
  const found = linked(link);
  expect(found && `${found.subject} ${found.id}`).toBe(expected);
});
