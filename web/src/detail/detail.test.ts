import { expect, test } from 'vitest';
import { Api } from '../api/http';
import { Games } from '../live/games';
import { Line } from '../live/line';
import { READY, gameEvent, record, score } from '../samples';
import { detail } from './detail';

const RECORDS = ['a3', 'b3', 'c3', 'd3'].map((san, index) => record({ ply: index + 1, san }));

async function opened(fetched = RECORDS) {
  const games = new Games();
  games.event(READY);
  const line = new Line('g', () => Promise.resolve([...fetched]), () => undefined);
  await line.load();
  const view = detail(new Api(null), line, () => view.update(games));
  return {
    reach: (plies: number) => {
      games.event(gameEvent({ plies, last: RECORDS[plies - 1] }));
      view.update(games);
    },
    press: (key: string) => view.press(new KeyboardEvent('keydown', { key })),
    texts: (selector: string) => Array.from(view.element.querySelectorAll(selector), (each) => each.textContent),
  };
}

test('the list ends at the move on the board, though the fetch was ahead of the feed', async () => {
  const { reach, texts } = await opened();
  reach(2);
  expect(texts('.moves tbody th')).toEqual(['1. a3', '1. b3']);
  expect(texts('[aria-current] th')).toEqual(['1. b3']);
});

test('the list has a move that is shown ahead of its analysis', async () => {
  const { reach, texts } = await opened(RECORDS.slice(0, 2));
  reach(3);
  expect(texts('[aria-current] :is(th, td)').slice(0, 2)).toEqual(['1. c3', '…']);
});

test('a marked move names the better one', async () => {
  const reply = record({ ply: 2, color: 'black', san: 'f5', uci: 'f7f5', fenBefore: record().fen, eval: score({ judgement: 'mistake' }) });
  const { reach, texts } = await opened([record({ eval: score({ bestMove: 'g8f6' }) }), reply]);
  reach(3);
  expect(texts('.moves tbody th')[1]).toBe('1… f5? best Nf6');
});

test('an earlier move stays on the board as play goes on, until End', async () => {
  const { reach, press, texts } = await opened();
  reach(3);
  press('ArrowLeft');
  reach(4);
  expect(texts('.last-move-text')).toEqual(['1. b3']);
  press('Home');
  expect(texts('.last-move-text')).toEqual(['First position']);
  press('End');
  expect(texts('.last-move-text')).toEqual(['1. d3']);
});

test('a rewind past the chosen move goes back to following the game', async () => {
  const { reach, press, texts } = await opened();
  reach(4);
  press('ArrowLeft');
  reach(1);
  expect(texts('.last-move-text')).toEqual(['1. a3']);
  reach(4);
  expect(texts('.last-move-text')).toEqual(['1. d3']);
});
