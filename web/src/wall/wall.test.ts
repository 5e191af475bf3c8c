import { expect, test, vi } from 'vitest';
import { Api } from '../api/http';
import type { FeedEvent } from '../api/types';
import { Games } from '../live/games';
import { READY, game, gameEvent, named, record, score } from '../samples';
import { wall } from './wall';

/** Gives the texts that a selector finds, outside hidden elements, on a wall that has had these events. */
function wallAfter(...events: FeedEvent[]): (selector: string) => (string | null)[] {
  const games = new Games();
  const view = wall(() => undefined, new Api(null));
  for (const event of events) games.event(event);
  view.update(games);
  return (selector) =>
    [...view.element.querySelectorAll(selector)].filter((each) => !each.closest('[hidden]')).map((each) => each.textContent);
}

test('a board shows its score, think time and form or estimate', () => {
  const last = record({
    ply: 21,
    eval: score({ cp: -140, winPercent: 37 }),
    timing: { next: { p10Ms: 2000, p50Ms: 8000, p90Ms: 30_000 } },
    rating: { white: { elo: 1500, low: 1200, high: 1800 }, black: { elo: 1700, low: 1400, high: 2000, form: { elo: 2810, low: 2620, high: 3000, scale: 'fide' } } },
  });
  const texts = wallAfter(gameEvent({ last, black: { rating: 2743 }, simulatedClocks: true }), READY);
  expect(texts('.eval-score')).toEqual(['−1.4']);
  expect(texts('.think-expected')).toEqual(['Black’s likely think 8 s (2–30 s)']);
  expect(texts('.player.white .elo')).toEqual(['From the moves alone: Lichess 1500 (1200–1800)']);
  expect(texts('.player.black .elo')).toEqual(['2743, playing like 2810 (2620–3000)']);
  expect(texts('.tag')).toEqual(['simulated clocks']);
});

test('what is unknown is not shown as a number', () => {
  const texts = wallAfter(gameEvent({ plies: 0, last: null }), READY);
  expect(texts('.eval-score, .think-expected, .elo, .clock').join()).not.toMatch(/\d/);
  expect(texts('.piece')).toHaveLength(32);
  expect(texts('.tag')).toEqual(['waiting']);
});

test('markup stays text wherever a source can put it', () => {
  const markup = '<mark>x</mark>';
  const player = { ...named(markup), title: markup };
  const texts = wallAfter(gameEvent({ white: player, event: markup, result: markup, termination: markup }), READY);
  expect(texts('mark')).toEqual([]);
  expect(texts('.white .player-name, .white .player-title, .occasion, .termination')).toEqual(Array(4).fill(markup));
});

test('an empty wall says why', () => {
  expect(wallAfter()('.notice h2')).toEqual(['Connecting…']);
  expect(wallAfter(READY)('.notice h2')).toEqual(['No games yet']);
  expect(wallAfter(READY, gameEvent())('.notice h2')).toEqual([]);
});

test('of 2,000 games only a page has elements', () => {
  const texts = wallAfter(...Array.from({ length: 2000 }, (_, index) => gameEvent({ gameId: `${index}` })), READY);
  expect(texts('.card')).toHaveLength(24);
  expect(texts('.pager span')).toEqual(['1–24 of 2,000']);
});

test('a search adds the archive’s games, and drops them once something may have been hidden', async () => {
  const [api, games] = [new Api(null), new Games()];
  const found = ['recent', 'old'].map((gameId) => game({ gameId, white: named('Fischer'), result: '1-0' }));
  const get = vi.spyOn(api, 'get').mockResolvedValue({ games: [...found], next: null });
  const view = wall(() => undefined, api);
  const ids = () => {
    view.update(games);
    return Array.from(view.element.querySelectorAll<HTMLElement>('.card'), ({ dataset }) => dataset.game);
  };
  for (const event of [gameEvent(found[0]), READY]) games.event(event);
  view.open(new URLSearchParams('q=fischer'));
  expect(ids()).toEqual(['recent']);
  await expect.poll(ids, { timeout: 10_000 }).toEqual(['old', 'recent']);
  expect(get).toHaveBeenCalledExactlyOnceWith('api/games', expect.objectContaining({ q: 'fischer' }));
  view.forget();
  expect(ids()).toEqual(['recent']);
  view.forget();
});
