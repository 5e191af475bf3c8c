import { withQuery } from '../api/http';
import type { Schemas } from '../api/types';
import { html } from '../dom';
import { countText, plural } from '../format';
import { box, failureText, outcome } from '../page/controls';
import { gameHash } from '../page/route';
import { api } from '../page/token';

type Pushed = Schemas['PgnAnswer'];

function faultText({ gameId, plies, error, white, black }: Pushed['games'][number]): string {
  const kept = gameId === null ? 'Refused' : `Kept as far as ply ${plies}`;
  return `${white ?? '?'} – ${black ?? '?'}. ${error ?? ''}. ${kept}.`;
}

/** What became of a file's games, with every fault. */
function summary({ games, warnings }: Pushed): (Node | string)[] {
  const [whole, bad] = [games.filter(({ error }) => error === null), games.filter(({ error }) => error !== null)];
  const refused = bad.filter(({ gameId }) => gameId === null).length;
  const only = games.length === 1 ? games[0]?.gameId : null;
  const taken = `${plural(whole.length, 'game')} taken`;
  const counts = [bad.length > refused && `${countText(bad.length - refused)} only in part`, refused > 0 && `${countText(refused)} refused`];
  const faults = html('ul', { class: 'faults', tabindex: 0, 'aria-label': 'Faults' });
  for (const fault of [...bad.map(faultText), ...warnings]) faults.append(html('li', {}, fault));
  return [
    refused === games.length ? taken : html('a', { href: `./${only ? gameHash(only) : ''}` }, taken),
    counts.map((count) => (count ? `, ${count}` : '')).join(''),
    faults.childElementCount > 0 ? faults : '',
  ];
}

async function report(file: File): Promise<HTMLElement> {
  const line = (...parts: (Node | string)[]) => html('li', {}, html('b', {}, file.name), ': ', ...parts);
  try {
    const answer = await api.request('POST', withQuery('api/pgn', { source: 'upload', file: file.name }), file);
    return line(...summary((await answer.json()) as Pushed));
  } catch (error) {
    return line(html('span', { class: 'faults' }, failureText(error)));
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
