import type { Schemas } from '../api/types';

import { html } from '../dom';
import { UNKNOWN, agoText, countText, durationText, percentText, plural, sentence } from '../format';
import { box } from '../page/controls';
import { poll } from '../page/poll';
import { figures, table, type Column } from '../page/table';
import { api } from '../page/token';

/** The server reads the topics' last minute for each answer. */
const OPERATIONS_MS = 10_000;
const ENGINE_MS = 5000;

type Stage = Schemas['StageFigures'];
type DeadLetter = Schemas['Letter'];
type Operations = Schemas['PipelineReport'];
type Engine = Schemas['EngineStatus'];

const latencyText = (ms: number | undefined) => (ms === undefined ? UNKNOWN : ms < 10_000 ? `${countText(Math.round(ms))} ms` : durationText(ms));
const placeOf = ({ topic, partition, offset }: DeadLetter) => `${topic}, partition ${partition}, offset ${offset}`;

const STAGES: Column<Stage>[] = [
  { name: 'Stage', cell: ({ name }) => name },
  { name: 'Per second', kind: 'figure', cell: ({ perSecond }) => perSecond.toFixed(1) },
  { name: 'Lag', kind: 'figure', cell: ({ lag }) => (lag === null ? UNKNOWN : countText(lag)) },
  { name: 'Latency p50', kind: 'figure', cell: ({ latency }) => latencyText(latency?.p50Ms) },
  { name: 'p99', kind: 'figure', cell: ({ latency }) => latencyText(latency?.p99Ms) },
];

const LETTERS: Column<DeadLetter>[] = [
  {
    name: 'Cause',
    kind: 'wide',
    cell: (letter) => html('details', {}, html('summary', {}, sentence(letter.cause ?? '')), html('small', {}, placeOf(letter)), html('pre', {}, letter.value ?? 'Not text.')),
  },
  { name: 'Service', cell: ({ service }) => service },
  { name: 'When', kind: 'figure', cell: ({ at }) => agoText(at) },
];

function tierBars(tiers: Record<string, number>): HTMLElement[] {
  const bars = Object.entries(tiers).map(([tier, share]) => {
    const fill = html('i');
    fill.style.width = `${share * 100}%`;
    return html('div', { class: 'tier' }, html('span', {}, tier), html('div', {}, fill), html('b', {}, percentText(share)));
  });
  return bars.length > 0 ? bars : [html('p', { class: 'legend' }, 'No move was evaluated in the last minute.')];
}

export function reviewQueueText(review: Operations['review']): string {
  if (review.games === 0) return 'No game waits for its review.';
  return `Waiting for review: ${plural(review.games, 'game')}, ${countText(review.plies)} ${review.plies === 1 ? 'ply' : 'plies'}.`;
}

function poolOf({ name, warning, quick, deep }: Engine): HTMLElement[] {
  if (!quick) return [html('p', {}, 'There is no engine, so the classifier scores every move. Install Stockfish, or give --engine PATH.')];
  const pool = figures(
    ['Busy', `${quick.engines - quick.idle} of ${quick.engines}`],
    ['Live queue', countText(quick.queuedLive)],
    ['Backfill queue', countText(quick.queuedBackfill)],
    ['Restarts', countText(quick.restarts)],
    ['Searches', countText(quick.searches)],
    ['Cache hits', countText(quick.cacheHits)],
    ['Deep searches', deep ? `${deep.searching} of ${deep.engines}` : 'off'],
    ['Pinned games', deep ? countText(deep.pins) : UNKNOWN],
  );
  return [html('p', { class: 'legend' }, name ?? ''), pool, html('p', { class: 'warning' }, warning ? sentence(warning) : '')];
}

/** How the stages and the engines are doing, and what they could not use. */
export function pipeline(): { stages: HTMLElement; engine: HTMLElement; deadLetters: HTMLElement } {
  const stages = table(STAGES, ({ name }) => name, 'No stage has reported.');
  const letters = table(LETTERS, placeOf, 'None. A record that a service cannot use would be listed here.', true);
  const [held, tiers, pool] = [html('p', { class: 'legend' }), html('div', { class: 'tiers' }), html('div', { class: 'stack' })];
  const queue = html('p', { class: 'review-queue' });
  const operations = poll(OPERATIONS_MS, () => api.get<Operations>('api/operations'), (now) => {
    stages.update(now.stages);
    letters.update(now.deadLetters);
    queue.textContent = reviewQueueText(now.review);
    tiers.replaceChildren(html('p', { class: 'legend' }, 'Share of each tier in the last minute'), ...tierBars(now.tiers));
    held.textContent = `The last minute. Lag is in records; latency runs from ingest. This server has ${plural(now.games, 'game')} and ${plural(now.clients, 'open stream')}.`;
  });
  const engine = poll(ENGINE_MS, () => api.get<Engine>('api/engine'), (now) => pool.replaceChildren(...poolOf(now)));
  return {
    stages: box('Stages', operations.element, stages.element, held),
    engine: box('Engine pool', engine.element, pool, queue, tiers),
    deadLetters: box('Dead letters', letters.element),
  };
}
