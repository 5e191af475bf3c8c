import { Problem } from '../api/http';
import type { Schemas } from '../api/types';
import { html } from '../dom';
import { button, field, form, type outcome } from '../page/controls';
import { api } from '../page/token';

const ASK_FOR_KEY = 'To let Kibitz read this, enter the approval key that it printed in its terminal when it started';
const WRONG_KEY = 'That is not the approval key. Kibitz prints a new one in its terminal at each start';

type Source = Schemas['SourceView'];

/** Adds a source, or changes one. It asks for the approval key only once the server does. */
export function sourceForm(said: ReturnType<typeof outcome>, saved: () => Promise<void>): { element: HTMLElement; edit(source: Source | null): void } {
  const text = (placeholder: string, attributes = {}) => html('input', { type: 'text', placeholder, autocomplete: 'off', ...attributes });
  const address = text('A folder, a PGN file’s address, or a Lichess or LiveChess link', { required: '' });
  const [label, control, key] = [text('The kind of source', { maxlength: 100 }), text('The games’ own'), text('', { type: 'password' })];
  const delay = html('input', { type: 'number', min: 0, max: 86_400, step: 'any', placeholder: 'None' });
  const keyField = field('Approval key', key);
  const [submit, cancel] = [html('button', { class: 'primary' }), button('Cancel', () => edit(null))];
  const note = html('p', { class: 'legend' }, 'An address is shown without its password and query. If you change it, enter those again.');
  let editing: Source | null = null;

  const edit = (source: Source | null) => {
    editing = source;
    address.value = address.defaultValue = source?.name ?? '';
    label.value = label.defaultValue = source?.label ?? '';
    control.value = control.defaultValue = source?.timeControl ?? '';
    delay.value = delay.defaultValue = source?.minDelayMs ? String(source.minDelayMs / 1000) : '';
    address.readOnly = source?.configured === true;
    submit.textContent = source ? 'Save source' : 'Add source';
    cancel.hidden = !source;
    keyField.hidden = true;
    note.hidden = !source?.name.startsWith('http') || source.configured;
    if (source) delay.focus();
  };
  // Only what was changed is sent: adding a source twice must not lift its delay.
  const changed = <T>(input: HTMLInputElement, read: (value: string) => T) => {
    const value = input.value.trim();
    return value === input.defaultValue ? undefined : value === '' ? null : read(value);
  };
  const explain = (error: unknown): never => {
    const { status, message } = Problem.of(error);
    if (status !== 403 || !message.includes('approvalKey')) throw error;
    keyField.hidden = false;
    key.select();
    key.focus();
    throw new Error(key.value === '' ? ASK_FOR_KEY : WRONG_KEY);
  };
  const save = async () => {
    const settings = { minDelayMs: changed(delay, (seconds) => Math.round(Number(seconds) * 1000)), timeControl: changed(control, String), label: changed(label, String) };
    // A file manager's "Copy as path" adds quotes.
    const source = address.value.trim().replace(/^"(.*)"$/, '$1');
    const response = await api.request('POST', 'api/sources', { source, replaces: editing?.id, approvalKey: key.value || undefined, ...settings }).catch(explain);
    const { name } = (await response.json()) as Source;
    edit(null);
    await saved();
    return `${response.status === 201 ? 'Added' : 'Changed'} ${name}.`;
  };
  edit(null);
  const fields = [field('Source', address), field('Public label', label), field('Minimum delay in seconds', delay), field('Time control', control), keyField];
  return { element: html('div', { class: 'stack' }, form('inline source-form', () => void said.of(save), ...fields, submit, cancel), note), edit };
}
