import { html } from '../dom';
import { box, button, field, form, outcome, select } from '../page/controls';
import { poll } from '../page/poll';
import { table, type Column } from '../page/table';
import { api } from '../page/token';

const POLL_MS = 10_000;
const NOUNS = { games: 'game', players: 'player' };

type Kind = keyof typeof NOUNS;

interface Entry {
  list: 'hidden' | 'deleted';
  kind: Kind;
  id: string;
}

const pathOf = ({ list, kind, id }: Entry) => `api/${list}/${kind}/${encodeURIComponent(id)}`;

async function entriesOf(list: Entry['list']): Promise<Entry[]> {
  const ids = await api.get<Record<Kind, string[]>>(`api/${list}`);
  return (['games', 'players'] as const).flatMap((kind) => ids[kind].map((id) => ({ list, kind, id })));
}

/** Hides or deletes a game or a player. The page's address can name one, as `game` or `player`. */
export function hiding(query: URLSearchParams): HTMLElement {
  const said = outcome();
  const kind = select([['games', 'Game'], ['players', 'Player']]);
  const id = html('input', { type: 'text', required: '', autocomplete: 'off', value: query.get('game') ?? query.get('player') ?? '' });
  kind.value = query.has('player') ? 'players' : 'games';
  const send = (method: string, entry: Entry, done: string) =>
    void said.of(async () => {
      await api.request(method, pathOf(entry));
      await state.refresh();
      return `The ${NOUNS[entry.kind]} ${entry.id} is ${done}.`;
    });
  const put = (list: Entry['list']) => send('PUT', { list, kind: kind.value as Kind, id: id.value.trim() }, list);
  const erase = button('Delete', () => {
    const what = kind.value === 'players' ? `${id.value} and all their games` : id.value;
    if (entry.reportValidity() && confirm(`Delete ${what} for good? This cannot be undone.`)) put('deleted');
  }, 'danger');
  const entry = form('inline hide-form', () => put('hidden'), field('What', kind), field('Id', id), html('button', {}, 'Hide'), erase);
  const columns: Column<Entry>[] = [
    { name: 'Id', kind: 'wide', cell: (each) => each.id },
    { name: 'State', cell: (each) => `${each.list} ${NOUNS[each.kind]}` },
    { name: 'Actions', cell: (each) => (each.list === 'hidden' ? html('div', { class: 'actions small' }, button('Show again', () => send('DELETE', each, 'public again'))) : '') },
  ];
  const listed = table(columns, pathOf, 'Nothing is hidden or deleted.', true);
  const state = poll(POLL_MS, () => Promise.all([entriesOf('hidden'), entriesOf('deleted')]), (lists) => listed.update(lists.flat()));
  const explanation = 'Hiding takes a game, or a player with all their games, off every public page and route. Deleting cannot be undone.';
  const element = box('Hide or delete', html('p', { class: 'legend' }, explanation), entry, said.element, state.element, listed.element);
  element.id = 'hide';
  return element;
}
