/** What the reader has chosen on the wall, and its form in the address. */
import { withQuery } from '../api/http';
import type { Choices } from '../page/controls';
import type { Order, Query, Status } from './selection';

export type Layout = 'cards' | 'rows';

export interface WallChoices extends Query {
  layout: Layout;
  /** From 0. */
  page: number;
}

/** In each list, the default is first. */
export const STATUSES: Choices<Status> = [['all', 'All'], ['playing', 'Playing'], ['waiting', 'Waiting'], ['finished', 'Finished']];
export const LAYOUTS: Choices<Layout> = [['cards', 'Boards'], ['rows', 'List']];
export const ORDERS: Choices<Order> = [
  ['board', 'By board'],
  ['excitement', 'Most exciting'],
  ['clock', 'Time trouble'],
  ['alerts', 'Most alerts'],
  ['newest', 'Newest'],
];

/** A value that cannot be read is the default. */
export function choicesOf(address: URLSearchParams): WallChoices {
  const text = (name: string) => address.get(name) ?? '';
  const among = <T extends string>(name: string, choices: Choices<T>) => choices.find(([value]) => value === text(name))?.[0];
  return {
    text: text('q'),
    event: text('event'),
    round: text('round'),
    source: text('source'),
    status: among('status', STATUSES) ?? 'all',
    order: among('order', ORDERS) ?? 'board',
    layout: among('layout', LAYOUTS) ?? 'cards',
    page: /^[1-9]\d*$/.test(text('page')) ? Number(text('page')) - 1 : 0,
  };
}

export function hashOf({ text, event, round, source, status, order, layout, page }: WallChoices): string {
  const unlessFirst = (value: string, choices: Choices<string>) => (value === choices[0]?.[0] ? null : value);
  const switches = { status: unlessFirst(status, STATUSES), order: unlessFirst(order, ORDERS), layout: unlessFirst(layout, LAYOUTS) };
  return withQuery('#', { q: text, event, round, source, ...switches, page: page > 0 ? page + 1 : null });
}
