import { afterEach, expect, test, vi } from 'vitest';
import type { FeedEvent, Game } from '../api/types';
import { Games } from '../live/games';
import { READY, alert, at, deep, game, gameEvent, record, score } from '../samples';
import { WIDGETS, fromAddress } from './settings';
import { STALE_AFTER_MS, stage } from './stage';
import { stripGames } from './strip';

const CHOICE: FeedEvent = { kind: 'choice', gameId: 'g' };

function overlay(query: string, ...events: FeedEvent[]) {
  const games = new Games();
  const view = stage(fromAddress(new URLSearchParams(query)), false);
  const texts = (selector: string, ...more: FeedEvent[]) => {
    for (const event of more) games.event(event);
    view.update(games);
    return Array.from(view.element.querySelectorAll(selector), (each) => each.textContent);
  };
  texts('p', ...events, READY);
  return { games, texts };
}

afterEach(() => vi.useRealTimers());

test('each widget stands alone', () => {
  const marks = { eval: '.eval-bar', wdl: '.chances', board: '.board', names: '.occasion', clocks: '.clock', think: '.think', elo: '.elo', move: '.last-move', strip: '.strip', ticker: '.ticker' };
  for (const widget of Object.keys(WIDGETS)) {
    const { texts } = overlay(`widgets=${widget}`, CHOICE, gameEvent());
    const shown = Object.entries(marks).filter(([, selector]) => texts(selector).length > 0).map(([name]) => name);
    expect(shown).toEqual(widget === 'strip' ? ['eval', 'strip'] : [widget]);
  }
});

test('a blunder is called only once depth confirms it', () => {
  const last = record({ eval: score({ judgement: 'blunder' }) });
  const { texts } = overlay('widgets=move,strip', CHOICE, gameEvent({ last }));
  expect(texts('.judgement, .strip-names b')).toEqual(['', '']);
  const confirmed = gameEvent({ last: { ...last, deep: deep({ judgement: 'blunder', loss: 40 }) } });
  expect(texts('.judgement, .strip-names b', confirmed)).toEqual(['??', '?? blunder']);
});

test('the ticker leaves out old alerts, the relay’s troubles and the classifier’s blunders', () => {
  const alerts = [alert({ id: 'old', at: at(-61_000) }), alert({ id: 'stuck', type: 'stuck' }), alert({ id: 'rough', type: 'blunder' }), alert({ text: 'On air.' })];
  const rough = gameEvent({ last: record({ eval: score({ tier: 'classifier' }) }) });
  const { texts } = overlay('widgets=ticker', rough, ...alerts.map((each): FeedEvent => ({ kind: 'alert', ...each })));
  expect(texts('.ticker-text', gameEvent({ plies: 2, last: record({ eval: score() }) }))).toEqual(['On air.']);
});

test('a lost feed keeps its picture, and is marked after a moment', () => {
  vi.useFakeTimers();
  const { games, texts } = overlay('', CHOICE, gameEvent());
  games.lost(null);
  expect(texts('.status')).toEqual(['']);
  vi.advanceTimersByTime(STALE_AFTER_MS);
  expect(texts('.last-move-text, .status')).toEqual(['1. e4', 'Not live: reconnecting']);
});

test('the strip keeps a round’s finished boards until the next round starts', () => {
  const board = (round: string, result: string | null) => game({ gameId: round, round, result });
  const ids = (games: Game[], most = 6) => stripGames(games, most).map(({ gameId }) => gameId).join(' ');
  const over = [board('1.2', '1-0'), board('1.1', '0-1')];
  expect(ids([...over, board('1.3', null)])).toBe('1.1 1.2 1.3');
  expect(ids([...over, board('1.3', null)], 2)).toBe('1.1 1.3');
  expect(ids(over)).toBe('1.1 1.2');
  expect(ids([...over, board('2.1', null)])).toBe('2.1');
});
