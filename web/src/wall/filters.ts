import type { Game } from '../api/types';
import { html, setText, type Widget } from '../dom';
import { countText } from '../format';
import { segmented, select, setChoices, setChosen } from '../page/controls';
import { LAYOUTS, ORDERS, STATUSES, type WallChoices } from './choices';
import { namesOf, roundsOf, type Order, type Status } from './selection';

/** The search box, the filters, the order and the layout. Each status shows its count. */
export function filters(choose: (change: Partial<WallChoices>) => void): Widget<{ games: readonly Game[]; chosen: WallChoices; counts: Record<Status, number> }> {
  const hint = 'Search players and events';
  const search = html('input', { type: 'search', placeholder: hint, 'aria-label': hint, autocomplete: 'off', maxlength: 200 });
  search.addEventListener('input', () => choose({ text: search.value }));
  const lists = (['event', 'round', 'source'] as const).map((name) => {
    const list = select([], { 'aria-label': `Only this ${name}` });
    list.addEventListener('change', () => choose({ [name]: list.value }));
    return { name, list };
  });
  const order = select(ORDERS, { 'aria-label': 'Order' });
  order.addEventListener('change', () => choose({ order: order.value as Order }));
  const statuses = segmented('Games to show', STATUSES, (status) => choose({ status }));
  const layouts = segmented('Layout', LAYOUTS, (layout) => choose({ layout }));
  const tallies = STATUSES.map(([status], index) => {
    const tally = html('span', { class: 'count' });
    statuses.children[index]?.append(' ', tally);
    return { status, tally };
  });
  return {
    element: html('div', { class: 'filters', role: 'search' }, search, ...lists.map(({ list }) => list), order, statuses, layouts),
    update({ games, chosen, counts }) {
      if (search.value !== chosen.text) search.value = chosen.text;
      setChoices(order, ORDERS, chosen.order);
      setChosen(statuses, chosen.status);
      setChosen(layouts, chosen.layout);
      for (const { status, tally } of tallies) setText(tally, countText(counts[status]));
      for (const { name, list } of lists) {
        const offered = name === 'round' ? roundsOf(games, chosen.event) : namesOf(games, name);
        setChoices(list, [['', `All ${name}s`], ...offered.map((each) => [each, name === 'round' ? `Round ${each}` : each] as const)], chosen[name]);
      }
    },
  };
}
