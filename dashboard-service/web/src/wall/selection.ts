import type { Game } from '../api/types';

export const PAGE_SIZE = 24;
export const STATUSES = ['all', 'playing', 'finished'] as const;
export type Status = (typeof STATUSES)[number];

export interface Query {
  text: string;
  status: Status;
  /** From 0. */
  page: number;
}

export interface Selection {
  games: Game[];
  /** The page asked for, or the last if there are fewer. */
  page: number;
  /** Of the games that match the text. */
  counts: Record<Status, number>;
}

const searchTexts = new WeakMap<Game, string>();

const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function searchText(game: Game): string {
  let text = searchTexts.get(game);
  if (text === undefined) {
    text = fold([game.white?.name, game.black?.name, game.event].join(' '));
    searchTexts.set(game, text);
  }
  return text;
}

/** One page of the games that have every word, whatever its case and accents; those being played come first. */
export function select(all: Iterable<Game>, query: Query): Selection {
  const words = fold(query.text).split(/\s+/).filter(Boolean);
  const playing: Game[] = [];
  const finished: Game[] = [];
  for (const game of all) {
    if (words.every((word) => searchText(game).includes(word))) (game.result === null ? playing : finished).push(game);
  }
  const lists = { all: playing.concat(finished), playing, finished };
  const listed = lists[query.status];
  const page = Math.max(0, Math.min(query.page, Math.ceil(listed.length / PAGE_SIZE) - 1));
  return {
    games: listed.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
    page,
    counts: { all: lists.all.length, playing: playing.length, finished: finished.length },
  };
}
