import type { Schemas } from '../api/types';

import { html } from '../dom';
import { UNKNOWN, agoText, countText, durationText } from '../format';
import { box, button, field, form, outcome } from '../page/controls';
import { poll } from '../page/poll';
import { table, type Column } from '../page/table';
import { api } from '../page/token';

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
  const source = html('input', { type: 'text', required: '', placeholder: 'A Lichess or LiveChess address, lichess:tv, watch:PATH', autocomplete: 'off' });
  const delay = html('input', { type: 'number', min: 0, max: 86_400, step: 'any', placeholder: 'None' });
  const control = html('input', { type: 'text', placeholder: 'The games’ own', autocomplete: 'off' });
  const label = html('input', { type: 'text', maxlength: 100, placeholder: 'The kind of source', autocomplete: 'off' });
  const submit = html('button', { class: 'primary' }, 'Add source');
  let editing: string | null = null;

  const save = async () => {
    // An empty field clears a setting only where the form showed it: adding a source twice must not lift its delay.
    const blank = source.value === editing ? null : undefined;
    const minDelayMs = delay.value === '' ? blank : Math.round(Number(delay.value) * 1000);
    const settings = { minDelayMs, timeControl: control.value.trim() || blank, label: label.value.trim() || blank };
    const response = await api.request('POST', 'api/sources', { source: source.value.trim(), ...settings });
    const { name } = (await response.json()) as Source;
    entry.reset();
    edit(null);
    await state.refresh();
    return `${response.status === 201 ? 'Added' : 'Changed'} ${name}.`;
  };
  const edit = (name: string | null) => {
    editing = name;
    submit.textContent = name === null ? 'Add source' : 'Save source';
  };
  const change = (id: string) => {
    const now = listed.find((each) => each.id === id);
    if (!now) return;
    [source.value, control.value, delay.value] = [now.name, now.timeControl ?? '', now.minDelayMs ? String(now.minDelayMs / 1000) : ''];
    label.value = now.label;
    edit(now.name);
    delay.focus();
  };
  const remove = ({ id, name }: Source) => {
    if (!confirm(`Stop following ${name}? Its games stay.`)) return;
    void said.of(async () => {
      await api.request('DELETE', `api/sources/${encodeURIComponent(id)}`);
      await state.refresh();
      return `Removed ${name}.`;
    });
  };
  source.addEventListener('input', () => edit(null));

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
  const fields = [field('Source', source), field('Public label', label), field('Minimum delay in seconds', delay), field('Time control', control)];
  const entry = form('inline source-form', () => void said.of(save), ...fields, submit);
  return box('Sources', state.element, list.element, entry, said.element);
}
