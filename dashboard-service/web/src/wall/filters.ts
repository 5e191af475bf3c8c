import { html, setText, type Widget } from '../dom';
import { STATUSES, type Query, type Status } from './selection';

const LABELS: Record<Status, string> = { all: 'All', playing: 'Playing', finished: 'Finished' };

/** The search box and the choice of status, which shows each one's count. */
export function filters(choose: (change: Partial<Query>) => void): Widget<Record<Status, number>> {
  const hint = 'Search players and events';
  const search = html('input', { type: 'search', placeholder: hint, 'aria-label': hint, autocomplete: 'off' });
  search.addEventListener('input', () => choose({ text: search.value }));
  const options = STATUSES.map((status) => {
    const radio = html('input', { type: 'radio', name: 'status', value: status });
    radio.checked = status === 'all';
    radio.addEventListener('change', () => choose({ status }));
    const count = html('span', { class: 'count' });
    return { status, count, label: html('label', {}, radio, `${LABELS[status]} `, count) };
  });
  const group = { class: 'statuses', role: 'radiogroup', 'aria-label': 'Games to show' };
  return {
    element: html('div', { class: 'filters', role: 'search' }, search, html('div', group, ...options.map((o) => o.label))),
    update(counts) {
      for (const { status, count } of options) setText(count, counts[status].toLocaleString('en'));
    },
  };
}
