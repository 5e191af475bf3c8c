import type { Schemas } from '../api/types';

import { html } from '../dom';
import { plural } from '../format';
import { box, outcome, problemText } from '../page/controls';
import { gameHash } from '../page/route';
import { api } from '../page/token';

const MOST_LISTED = 20;

type Pushed = Schemas['PgnAnswer'];

async function report(file: File): Promise<HTMLElement> {
  const line = (...parts: (Node | string)[]) => html('li', {}, html('b', {}, file.name), ': ', ...parts);
  try {
    const { games, warnings } = (await (await api.request('POST', 'api/pgn?source=upload', file)).json()) as Pushed;
    const taken = games.flatMap(({ gameId }) => gameId ?? []);
    const faults = [...games.flatMap(({ error }) => error ?? []), ...warnings];
    const more = faults.length > MOST_LISTED ? [`and ${faults.length - MOST_LISTED} more`] : [];
    const link = html('a', { href: `./${taken.length === 1 ? gameHash(taken[0] ?? '') : ''}` }, `${plural(taken.length, 'game')} taken`);
    return line(link, html('ul', { class: 'faults' }, ...[...faults.slice(0, MOST_LISTED), ...more].map((fault) => html('li', {}, fault))));
  } catch (error) {
    return line(html('span', { class: 'faults' }, problemText(error)));
  }
}

/** Takes PGN files that are chosen, or dropped anywhere on the page. */
export function upload(): HTMLElement {
  const input = html('input', { type: 'file', multiple: '', class: 'unseen' });
  const zone = html('label', { class: 'drop' }, input, html('b', {}, 'Drop PGN files here, or choose them'), html('small', {}, 'Up to 16 MB each. A changed game corrects the one that is there.'));
  const [said, reports] = [outcome(), html('ul', { class: 'uploads', 'aria-live': 'polite' })];
  const take = (files: File[]) =>
    void said.of(async () => {
      reports.replaceChildren();
      for (const file of files) reports.append(await report(file));
      return '';
    });
  input.addEventListener('change', () => {
    take([...(input.files ?? [])]);
    input.value = '';
  });
  for (const name of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      zone.toggleAttribute('data-over', name === 'dragover');
      if (name !== 'drop') return;
      zone.scrollIntoView({ block: 'nearest' });
      take([...event.dataTransfer.files]);
    });
  }
  return box('PGN file', zone, said.element, reports);
}
