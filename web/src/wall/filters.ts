import { html, setText, type Widget } from '../dom';
import { countText } from '../format';
import type { Games } from '../live/games';
import { segmented, select, setChoices, type Choices } from '../page/controls';
import { namesOf, type Order, type Query, type Status } from './selection';

const STATUSES: Choices<Status> = [['all', 'All'], ['playing', 'Playing'], ['waiting', 'Waiting'], ['finished', 'Finished']];
const ORDERS: Choices<Order> = [
  ['board', 'By board'],
  ['excitement', 'Most exciting'],
  ['clock', 'Time trouble'],
  ['alerts', 'Most alerts'],
  ['newest', 'Newest'],
];

/** The search box, the filters and the order. Each status shows its count. */
export function filters(choose: (change: Partial<Query>) => void): Widget<{ games: Games; counts: Record<Status, number> }> {
  const hint = 'Search players and events';
  const search = html('input', { type: 'search', placeholder: hint, 'aria-label': hint, autocomplete: 'off' });
  search.addEventListener('input', () => choose({ text: search.value }));
  const lists = (['event', 'source'] as const).map((name) => {
    const list = select([], { 'aria-label': `Only this ${name}` });
    list.addEventListener('change', () => choose({ [name]: list.value }));
    return { name, list };
  });
  const order = select(ORDERS, { 'aria-label': 'Order' });
  order.addEventListener('change', () => choose({ order: order.value as Order }));
  const statuses = segmented('Games to show', STATUSES, (status) => choose({ status }));
  const tallies = STATUSES.map(([status], index) => {
    const tally = html('span', { class: 'count' });
    statuses.children[index]?.append(' ', tally);
    return { status, tally };
  });
  return {
    element: html('div', { class: 'filters', role: 'search' }, search, ...lists.map(({ list }) => list), order, statuses),
    update({ games, counts }) {
      for (const { status, tally } of tallies) setText(tally, countText(counts[status]));
      for (const { name, list } of lists) {
        setChoices(list, [['', `All ${name}s`], ...namesOf(games.all(), name).map((each) => [each, each] as const)]);
      }
    },
  };
}
