import type { Interval } from '../api/types';
import { chart } from '../chart/chart';
import { html } from '../dom';
import { SIDE_NAMES, UNKNOWN, countText } from '../format';
import { box } from '../page/controls';
import { gameHash } from '../page/route';
import { figures, table, type Column } from '../page/table';
import { SCALES, type Entry, type Pool } from './profile';

const intervalText = (value: Interval | null) => (value ? `${value.elo} (${value.low}–${value.high})` : UNKNOWN);
const numberText = (value: number | null) => (value === null ? UNKNOWN : String(Math.round(value)));

function columns(scale: string): Column<Entry>[] {
  return [
    { name: 'Against', kind: 'wide', cell: ({ gameId, opponent }) => html('a', { href: gameHash(gameId), dir: 'auto' }, opponent?.name ?? 'Unknown') },
    { name: 'Date', cell: ({ date, finishedAt }) => date?.replace(/(\.\?+)+$/, '') ?? finishedAt.slice(0, 10) },
    { name: 'Result', cell: ({ score, color }) => `${score === 1 ? 'Won' : score === 0 ? 'Lost' : 'Drew'} as ${SIDE_NAMES[color]}` },
    { name: 'Accuracy', kind: 'figure', cell: ({ accuracy }) => (accuracy === null ? UNKNOWN : `${Math.round(accuracy)}%`) },
    { name: 'Form', kind: 'figure', cell: ({ form }) => numberText(form?.elo ?? null) },
    { name: `${scale} Elo from the moves alone`, kind: 'figure', cell: ({ estimate }) => intervalText(estimate) },
  ];
}

/** The form in the newest event that has one. */
function eventForm({ history }: Pool): [string, string][] {
  const last = history.filter((entry) => entry.eventForm).at(-1);
  return last?.eventForm ? [[`Form in ${last.event ?? ''}`, `${numberText(last.listed)}, playing like ${intervalText(last.eventForm)}`]] : [];
}

/** A player's rating at one speed, how it came about, and the games behind it. */
export function history(pool: Pool): { element: HTMLElement; draw(): void; close(): void } {
  const scale = SCALES[pool.scale];
  const first = pool.games - pool.history.length + 1;
  const plot = chart<Entry>({
    title: () => `${scale} Elo from the moves alone, game by game`,
    empty: 'No game has been long enough for an estimate.',
    x: (_, index) => first + index,
    xText: String,
    yText: String,
    choose: ({ gameId }) => (location.hash = gameHash(gameId)),
    traces: [
      { label: '', colour: 'accent', look: 'band', value: ({ pooled }) => pooled && [pooled.low, pooled.high], text: () => '' },
      { label: 'All games so far', colour: 'accent', look: 'line', value: ({ pooled }) => pooled?.elo ?? null, text: ({ pooled }) => intervalText(pooled) },
      { label: 'That game', colour: 'white-trace', look: 'dots', value: ({ estimate }) => estimate?.elo ?? null, text: ({ estimate }) => numberText(estimate?.elo ?? null) },
      { label: 'Listed', colour: 'muted', look: 'dashed', value: ({ listed }) => listed, text: ({ listed }) => numberText(listed) },
    ],
  });
  const draw = () => plot.update({ rows: pool.history, marked: pool.history.length - 1 });
  draw();
  const games = table(columns(scale), ({ gameId }) => gameId, 'No games.', true);
  games.update([...pool.history].reverse());
  const summary = figures(
    ...eventForm(pool),
    [`${scale} Elo from the moves alone`, numberText(pool.estimate?.elo ?? null)],
    ['80% interval', pool.estimate ? `${pool.estimate.low}–${pool.estimate.high}` : UNKNOWN],
    ['Listed by the source', numberText(pool.listed)],
    ['Listed, after results', numberText(pool.classic)],
    ['Games', countText(pool.games)],
  );
  // One game makes no curve.
  const element = html('div', { class: 'stack' }, box('Rating', summary, pool.history.length > 1 ? plot.element : ''), box('Finished games', games.element));
  return { element, draw, close: () => plot.close() };
}
