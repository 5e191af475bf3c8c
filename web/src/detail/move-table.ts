import type { PlyRecord } from '../api/types';
import { html, setAttribute, setChildren, type Widget } from '../dom';
import { JUDGEMENT_MARKS, UNKNOWN, durationText, moveText, rangeText, scoreSentence, scoreText } from '../format';
import { bestKnown } from '../live/best-known';
import { ratingOf, ratingsTitle } from '../live/rating';
import { sanOf } from './san';

const COLUMNS = ['Move', 'Eval', 'Spent', 'Expected'];

/** Lets a narrow column break a range between its ends, but not between a number and its unit. */
const keepUnits = (text: string) => text.replace(/(\d) /g, '$1\u00a0');

interface Row {
  record: PlyRecord;
  before: PlyRecord | undefined;
  element: HTMLElement;
}

/** One row a ply, with the chosen one marked and kept in view. */
export function moveTable(choose: (ply: number) => void): Widget<{ records: readonly PlyRecord[]; ply: number }> {
  const body = html('tbody');
  const scale = html('th', { scope: 'col' }, 'Elo');
  const head = html('thead', {}, html('tr', {}, ...COLUMNS.map((name) => html('th', { scope: 'col' }, name)), scale));
  const region = { class: 'moves', role: 'region', 'aria-label': 'Moves', tabindex: 0 };
  const element = html('div', region, html('table', {}, head, body));
  let rows: Row[] = [];
  let current: HTMLElement | undefined;
  new ResizeObserver(() => reveal(element, current, head.offsetHeight)).observe(element);
  return {
    element,
    update({ records, ply }) {
      rows = records.map((record, index) => {
        const [row, before] = [rows[index], records[index - 1]];
        if (row?.record === record && row.before === before) return row;
        const fresh = moveRow(record, before);
        fresh.addEventListener('click', () => choose(record.ply));
        return { record, before, element: fresh };
      });
      setChildren(body, rows.map((row) => row.element));
      const rated = records.filter(({ rating }) => rating).at(-1);
      setAttribute(scale, 'title', `${ratingsTitle(rated)}, for the mover after the move`);
      const chosen = rows[ply - 1]?.element;
      if (chosen === current) return;
      if (current) setAttribute(current, 'aria-current', null);
      if (chosen) setAttribute(chosen, 'aria-current', 'step');
      current = chosen;
      reveal(element, chosen, head.offsetHeight);
    },
  };
}

/** Scrolls the list alone: scrollIntoView would also pull a phone's page away from the board. */
function reveal(list: HTMLElement, row: HTMLElement | undefined, headHeight: number): void {
  const highest = row ? row.offsetTop - headHeight : 0;
  const lowest = row ? row.offsetTop + row.offsetHeight - list.clientHeight : 0;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), highest);
}

function betterMove(record: PlyRecord, before: PlyRecord | undefined): HTMLElement | string {
  const best = bestKnown(before)?.bestMove;
  return best && best !== record.uci ? html('span', { class: 'better' }, ` best ${sanOf(best, record.fenBefore)}`) : '';
}

/** The prediction for a move was made after the one before it. */
function moveRow(record: PlyRecord, before: PlyRecord | undefined): HTMLElement {
  const expected = before?.timing?.next ?? null;
  const estimate = ratingOf(record, record.color);
  const known = bestKnown(record);
  const judgement = known?.judgement;
  const mark = judgement
    ? html('abbr', { class: 'judgement', 'data-judgement': judgement, title: judgement }, JUDGEMENT_MARKS[judgement])
    : '';
  const long = expected !== null && record.spentMs !== null && record.spentMs > expected.p90Ms;
  const longMark = long ? html('abbr', { class: 'long', title: 'Longer than expected' }, '▲ ') : '';
  return html(
    'tr',
    { class: record.color },
    html('th', { scope: 'row' }, html('span', { class: 'played' }, moveText(record), mark), judgement ? betterMove(record, before) : ''),
    html('td', { title: scoreSentence(known) }, scoreText(known)),
    html('td', {}, longMark, durationText(record.spentMs)),
    html('td', { class: 'expected' }, expected ? keepUnits(rangeText(expected)) : UNKNOWN),
    html('td', estimate ? { title: `80% interval: ${estimate.low}–${estimate.high}` } : {}, estimate ? String(estimate.elo) : UNKNOWN),
  );
}
