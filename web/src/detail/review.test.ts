import { afterEach, expect, test, vi } from 'vitest';
import { Api } from '../api/http';
import type { Game } from '../api/types';
import { deep, game, record, score, type Some } from '../samples';
import { REMIND_MS, SETTLE_MS, review } from './review';

const RECORDS = [record({ eval: score({ judgement: 'blunder' }), deep: deep() }), record({ ply: 2, color: 'black', eval: score({ judgement: 'mistake' }) })];

function opened() {
  vi.useFakeTimers();
  const [api, requests] = [new Api(null), [] as string[]];
  vi.spyOn(api, 'request').mockImplementation((method, path) => {
    requests.push(`${method} ${path}`);
    return Promise.resolve(Response.json({}));
  });
  const widget = review(api, 'g');
  return {
    widget,
    requests,
    show: (fields: Some<Game>, ply = 2) => widget.update({ game: game({ plies: 2, result: '1-0', ...fields }), records: RECORDS, ply }),
    texts: (selector: string) => Array.from(widget.element.querySelectorAll(selector), (each) => each.textContent),
  };
}

afterEach(() => vi.useRealTimers());

test('each side has its accuracy and the marks that stand', () => {
  const { show, texts } = opened();
  show({ accuracy: { white: 93.4, black: null }, review: { done: 1, total: 2 } });
  expect(texts('tbody :is(th, td)')).toEqual(['White', '93%', '0', '0', '0', 'Black', '–', '0', '1', '0']);
  expect(texts('.review-state')).toEqual(['Reviewed 1 of 2 plies']);
});

test('the server hears of the ply that someone stays on, until the review is done', () => {
  const { show, requests } = opened();
  show({ review: { done: 0, total: 2 } }, 2);
  show({ review: { done: 0, total: 2 } }, 1);
  vi.advanceTimersByTime(SETTLE_MS);
  expect(requests).toEqual(['GET api/games/g/review?ply=1']);
  show({ review: { done: 2, total: 2 } }, 1);
  vi.advanceTimersByTime(REMIND_MS);
  expect(requests).toHaveLength(1);
});

test('the button asks for a review, and a closed page asks nothing more', () => {
  const { show, widget, requests } = opened();
  show({});
  widget.element.querySelector('button')?.click();
  widget.close();
  vi.advanceTimersByTime(REMIND_MS);
  expect(requests).toEqual(['POST api/games/g/review']);
});
