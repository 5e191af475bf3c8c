import type { Game } from '../api/types';
import { GAME_STATUSES, statusOf, type GameStatus } from '../live/status';

export type Status = 'all' | GameStatus;
export type Order = 'board' | 'excitement' | 'clock' | 'alerts' | 'newest';

export interface Query {
  text: string;
  status: Status;
  /** Empty for any. */
  event: string;
  source: string;
  order: Order;
}

export const EVERYTHING: Query = { text: '', status: 'all', event: '', source: '', order: 'board' };

export interface Selection {
  games: Game[];
  /** Of the games that match, whatever their status. */
  counts: Record<Status, number>;
}

const searchTexts = new WeakMap<Game, string>();

const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function searchText(game: Game): string {
  let text = searchTexts.get(game);
  if (text === undefined) {
    text = fold([game.white?.name, game.black?.name, game.event, game.gameId].join(' '));
    searchTexts.set(game, text);
  }
  return text;
}

const LAST = Number.MAX_SAFE_INTEGER;
const lowerClock = ({ last }: Game) => Math.min(last?.clocks?.whiteMs ?? LAST, last?.clocks?.blackMs ?? LAST);
const inTrouble = ({ timeTrouble }: Game) => Number(timeTrouble?.white === true || timeTrouble?.black === true);

/** Relays give the board in its own tag, or after the round's dot. */
export function boardNumber({ board, round }: Game): number | null {
  const text = board ?? /\.(\d+)$/.exec(round ?? '')?.[1] ?? '';
  return /^\d+$/.test(text) ? Number(text) : null;
}

const ORDERS: Record<Order, (a: Game, b: Game) => number> = {
  board: (a, b) => (boardNumber(a) ?? LAST) - (boardNumber(b) ?? LAST),
  excitement: (a, b) => (b.excitement ?? 0) - (a.excitement ?? 0),
  clock: (a, b) => inTrouble(b) - inTrouble(a) || lowerClock(a) - lowerClock(b),
  alerts: (a, b) => (b.alerts ?? 0) - (a.alerts ?? 0),
  newest: () => 0,
};

/** The games that have every word, whatever its case and accents. Those being played come first, then those waiting. */
export function select(all: Iterable<Game>, query: Query): Selection {
  const words = fold(query.text).split(/\s+/).filter(Boolean);
  const lists: Record<GameStatus, Game[]> = { playing: [], waiting: [], finished: [], stale: [] };
  for (const game of query.order === 'newest' ? [...all].reverse() : all) {
    if ((query.event && game.event !== query.event) || (query.source && game.source !== query.source)) continue;
    if (words.every((word) => searchText(game).includes(word))) lists[statusOf(game)].push(game);
  }
  const shown = GAME_STATUSES.filter((status) => query.status === 'all' || query.status === status);
  const [playing, waiting, finished, stale] = [lists.playing.length, lists.waiting.length, lists.finished.length, lists.stale.length];
  return {
    games: shown.flatMap((status) => lists[status].sort(ORDERS[query.order])),
    counts: { all: playing + waiting + finished + stale, playing, waiting, finished, stale },
  };
}

/** A channel may give its source by name, which only the server can match to games. It then narrows nothing here. */
export function knownSource(all: readonly Game[], source: string): string {
  return all.some((game) => game.source === source) ? source : '';
}

const MOST_NAMES = 200;

/** The events or sources with most games, in alphabetical order. */
export function namesOf(all: Iterable<Game>, field: 'event' | 'source'): string[] {
  const counts = new Map<string, number>();
  for (const { [field]: name } of all) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_NAMES);
  return commonest.map(([name]) => name).sort((a, b) => a.localeCompare(b));
}
