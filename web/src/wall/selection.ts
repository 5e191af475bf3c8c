import type { Game } from '../api/types';
import { GAME_STATUSES, statusOf, type GameStatus } from '../live/status';
import { searchFor, searchIndex } from './search';

export type Status = 'all' | GameStatus;
export type Order = 'board' | 'excitement' | 'clock' | 'alerts' | 'newest';

export interface Query {
  text: string;
  status: Status;
  /** Empty for any. */
  event: string;
  round: string;
  source: string;
  order: Order;
}

export const EVERYTHING: Query = { text: '', status: 'all', event: '', round: '', source: '', order: 'board' };

export interface Selection {
  games: Game[];
  /** Of the games that match, whatever their status. */
  counts: Record<Status, number>;
}

/** A game object never changes, and there can be thousands to search and sort at each redraw. */
function oncePerGame(make: (game: Game) => string): (game: Game) => string {
  const made = new WeakMap<Game, string>();
  return (game) => {
    const text = made.get(game) ?? make(game);
    made.set(game, text);
    return text;
  };
}

/** 4 for round 4.12. */
const roundOf = ({ round }: Game) => round?.split('.')[0] ?? '';

const indexOf = oncePerGame((game) => {
  const board = boardNumber(game);
  const place = [game.round && `round ${roundOf(game)}`, board === null ? null : `board ${board}`];
  return searchIndex(game.white?.name, game.black?.name, game.event, game.otherTags?.OriginalEvent, ...place);
});

/** Sorts round 2 before round 10, and what is unknown last. */
const natural = (text: string | null) => (text ? text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(9, '0')) : '\uffff');

/** Tournaments come before games that have no round or board. */
const placeOf = oncePerGame(({ event, round, board }) => (round || board ? [event, round, board].map(natural).join('\n') : '\uffff\uffff'));

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

const LAST = Number.MAX_SAFE_INTEGER;
const lowerClock = ({ last }: Game) => Math.min(last?.clocks?.whiteMs ?? LAST, last?.clocks?.blackMs ?? LAST);
const inTrouble = ({ timeTrouble }: Game) => Number(timeTrouble?.white === true || timeTrouble?.black === true);

/** Relays give the board in its own tag, or after the round's dot. */
export function boardNumber({ board, round }: Game): number | null {
  const text = board ?? /\.(\d+)$/.exec(round ?? '')?.[1] ?? '';
  return /^\d+$/.test(text) ? Number(text) : null;
}

const ORDERS: Record<Order, (a: Game, b: Game) => number> = {
  board: (a, b) => compare(placeOf(a), placeOf(b)),
  excitement: (a, b) => (b.excitement ?? 0) - (a.excitement ?? 0),
  clock: (a, b) => inTrouble(b) - inTrouble(a) || lowerClock(a) - lowerClock(b),
  alerts: (a, b) => (b.alerts ?? 0) - (a.alerts ?? 0),
  newest: () => 0,
};

/** The games that match. Those being played come first, then those waiting, except where one round is shown by board. */
export function select(all: Iterable<Game>, query: Query): Selection {
  const text = query.text.trim();
  const matches = searchFor(text);
  const lists: Record<GameStatus, Game[]> = { playing: [], waiting: [], finished: [], stale: [] };
  for (const game of query.order === 'newest' ? [...all].reverse() : all) {
    if ((query.event && game.event !== query.event) || (query.source && game.source !== query.source)) continue;
    if (query.round && roundOf(game) !== query.round) continue;
    if (text === '' || game.gameId === text || matches(indexOf(game))) lists[statusOf(game)].push(game);
  }
  const shown = GAME_STATUSES.filter((status) => query.status === 'all' || query.status === status);
  const [playing, waiting, finished, stale] = [lists.playing.length, lists.waiting.length, lists.finished.length, lists.stale.length];
  const games = shown.flatMap((status) => lists[status].sort(ORDERS[query.order]));
  return {
    games: query.round && query.order === 'board' ? games.sort(ORDERS.board) : games,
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

/** The rounds of an event, or with '' of all, in order. */
export function roundsOf(all: Iterable<Game>, event: string): string[] {
  const rounds = new Set<string>();
  for (const game of all) if (game.round && (!event || game.event === event)) rounds.add(roundOf(game));
  return [...rounds].sort((a, b) => compare(natural(a), natural(b))).slice(0, MOST_NAMES);
}
