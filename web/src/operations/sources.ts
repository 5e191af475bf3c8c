import type { Schemas } from '../api/types';
import { html } from '../dom';
import { UNKNOWN, agoText, countText, durationText } from '../format';
import { box, button, outcome } from '../page/controls';
import { poll } from '../page/poll';
import { table, type Column } from '../page/table';
import { api } from '../page/token';
import { sourceForm } from './source-form';

const POLL_MS = 3000;
const SIGNS: Record<string, string> = { running: '●', finished: '✓', retrying: '↻', failed: '✕' };

type Source = Schemas['SourceView'];

function nameCell({ name, timeControl, lastError, lastErrorAt, lastWarning }: Source): HTMLElement {
  const notes = [
    timeControl && `Time control ${timeControl}`,
    lastError && `Last error, ${agoText(lastErrorAt)}: ${lastError}`,
    lastWarning && `Last warning: ${lastWarning}`,
  ];
  return html('div', {}, html('b', {}, name), ...notes.flatMap((note) => (note ? html('small', {}, note) : [])));
}

/** The sources with their states, and a form to add or change one. */
export function sources(): HTMLElement {
  const said = outcome();
  const editor = sourceForm(said, () => state.refresh());
  const change = (id: string) => editor.edit(listed.find((each) => each.id === id) ?? null);
  const remove = ({ id, name }: Source) => {
    if (!confirm(`Stop following ${name}? Its games stay.`)) return;
    void said.of(async () => {
      await api.request('DELETE', `api/sources/${encodeURIComponent(id)}`);
      await state.refresh();
      return `Removed ${name}.`;
    });
  };

  const columns: Column<Source>[] = [
    { name: 'Source', kind: 'wide', cell: nameCell },
    { name: 'Public label', cell: (each) => each.label },
    { name: 'State', cell: ({ state: now }) => html('span', { class: 'state', 'data-state': now }, `${SIGNS[now] ?? '○'} ${now}`) },
    { name: 'Updates', kind: 'figure', cell: ({ updates }) => countText(updates) },
    { name: 'Bad games', kind: 'figure', cell: ({ badGames }) => countText(badGames) },
    { name: 'Last update', kind: 'figure', cell: ({ lastUpdateAt }) => agoText(lastUpdateAt) },
    { name: 'Minimum delay', kind: 'figure', cell: ({ minDelayMs }) => (minDelayMs ? durationText(minDelayMs) : UNKNOWN) },
    {
      name: 'Actions',
      cell: (each) => html('div', { class: 'actions small' }, button('Edit', () => change(each.id)), each.configured ? '' : button('Remove', () => remove(each), 'danger')),
    },
  ];
  const list = table(columns, ({ id }) => id, 'No source is being followed. Add one below, or drop in a PGN file.', true);
  let listed: Source[] = [];
  const state = poll(POLL_MS, () => api.get<{ sources: Source[] }>('api/sources'), (answer) => list.update((listed = answer.sources)));
  return box('Sources', state.element, list.element, editor.element, said.element);
}
