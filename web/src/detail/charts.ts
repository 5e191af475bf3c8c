import { SIDES, type PlyRecord, type Side } from '../api/types';
import { chart } from '../chart/chart';
import { CLOCK_STEPS_MS, type Spec, type Trace } from '../chart/spec';
import { html, type Widget } from '../dom';
import { moveNumber } from '../fen';
import { SIDE_NAMES, UNKNOWN, clockText, durationText, moveText, rangeText, scoreText } from '../format';
import { bestKnown } from '../live/best-known';
import { FEWEST_PLIES, ratingOf, ratingsTitle } from '../live/rating';

/** A move, and the one before it, which holds the prediction of its think. */
interface Step {
  record: PlyRecord;
  before: PlyRecord | undefined;
}

type Subject = Omit<Spec<Step>, 'x' | 'xText'>;

const LOOKS = { white: 'line', black: 'dashed' } as const;
const lead = ({ record }: Step) => (bestKnown(record)?.winPercent ?? NaN) - 50;
const known = (value: number) => (Number.isNaN(value) ? null : value);

const EVALUATION: Subject = {
  title: () => 'White’s win percent',
  empty: 'No move has been evaluated yet.',
  yRange: () => [-50, 50],
  yTicks: () => [-50, 0, 50],
  yText: (y) => `${y + 50}%`,
  traces: [
    { label: 'After', colour: 'accent', look: 'area', value: (step) => known(lead(step)), text: ({ record }) => `${moveText(record)}  ${scoreText(bestKnown(record))}` },
    { label: 'Blunder', colour: 'blunder', look: 'dots', value: (step) => (bestKnown(step.record)?.judgement === 'blunder' ? known(lead(step)) : null), text: () => '' },
  ],
};

/** On a square-root scale, so that one long think does not flatten the rest. White is above the axis. */
const height = (ms: number, side: Side) => Math.sqrt(ms / 1000) * (side === 'white' ? 1 : -1);

const THINKS: Subject = {
  title: () => 'Think time, White above',
  empty: 'The source gives no move times.',
  yText: (y) => durationText(y * y * 1000),
  yRange: (least, most) => [-Math.max(2, -least, most), Math.max(2, -least, most)],
  yTicks(_, most) {
    const tick = height(CLOCK_STEPS_MS.filter((ms) => height(ms, 'white') <= most).at(-1) ?? 1000, 'white');
    return [-tick, 0, tick];
  },
  traces: [
    ...SIDES.flatMap((side): Trace<Step>[] => [
      {
        label: side === 'white' ? 'Expected' : '',
        colour: 'muted',
        look: 'band',
        value({ record, before }) {
          const next = record.color === side ? before?.timing?.next : null;
          if (!next) return null;
          const [quick, slow] = [height(next.p10Ms, side), height(next.p90Ms, side)];
          return [Math.min(quick, slow), Math.max(quick, slow)];
        },
        text: ({ before }) => (before?.timing?.next ? rangeText(before.timing.next) : UNKNOWN),
      },
    ]),
    {
      label: 'Spent',
      colour: 'accent',
      look: 'bars',
      value: ({ record }) => (record.spentMs === null ? null : height(record.spentMs, record.color)),
      text: ({ record }) => durationText(record.spentMs),
    },
  ],
};

const clockMs = ({ record }: Step, side: Side) => record.clocks?.[`${side}Ms`] ?? null;
const planMs = ({ record }: Step, side: Side) => record.timing?.[side]?.planMs ?? null;

const CLOCKS: Subject = {
  title: () => 'Clocks',
  empty: 'The source gives no clocks.',
  yText: clockText,
  ySteps: CLOCK_STEPS_MS,
  yRange: (_, most) => [0, most * 1.05 || 1000],
  traces: [
    ...SIDES.map((side): Trace<Step> => ({
      label: SIDE_NAMES[side],
      colour: `${side}-trace`,
      look: LOOKS[side],
      value: (step) => clockMs(step, side),
      text: (step) => clockText(clockMs(step, side)),
    })),
    ...SIDES.map((side): Trace<Step> => ({
      label: side === 'white' ? 'Plans' : '',
      colour: `${side}-trace`,
      look: 'dotted',
      value: (step) => planMs(step, side),
      text: (step) => SIDES.map((each) => clockText(planMs(step, each))).join(', '),
    })),
  ],
};

const rating = ({ record }: Step, side: Side) => ratingOf(record, side);

const ELO: Subject = {
  title: (steps) => ratingsTitle(steps.filter(({ record }) => record.rating).at(-1)?.record),
  empty: `An estimate needs ${FEWEST_PLIES / 2} moves.`,
  yText: String,
  traces: SIDES.flatMap((side): Trace<Step>[] => [
    {
      label: '',
      colour: `${side}-trace`,
      look: 'band',
      value(step) {
        const now = rating(step, side);
        return now && [now.low, now.high];
      },
      text: () => '',
    },
    {
      label: SIDE_NAMES[side],
      colour: `${side}-trace`,
      look: LOOKS[side],
      value: (step) => rating(step, side)?.elo ?? null,
      text(step) {
        const now = rating(step, side);
        return now ? `${now.elo} (${now.low}–${now.high})` : UNKNOWN;
      },
    },
  ]),
};

/** A game's four charts, which share a pointer and mark the ply on the board. A click chooses a ply. */
export function gameCharts(choose: (ply: number) => void): Widget<{ records: readonly PlyRecord[]; ply: number }> & { close(): void } {
  const shared = {
    // Even numbers are Black's moves, also in a game that was set up.
    x: ({ record }: Step) => 2 * moveNumber(record.fenBefore) - (record.color === 'white' ? 1 : 0),
    xText: (x: number) => String(x / 2),
    xSteps: [2, 4, 10, 20, 40, 100, 200, 400, 1000, 2000],
    link: 'game',
    choose: ({ record }: Step) => choose(record.ply),
  };
  const charts = [EVALUATION, THINKS, CLOCKS, ELO].map((subject) => chart({ ...subject, ...shared }));
  let rows: Step[] = [];
  return {
    element: html('div', { class: 'box game-charts' }, ...charts.map(({ element }) => element)),
    update({ records, ply }) {
      rows = records.map((record, index) => {
        const [old, before] = [rows[index], records[index - 1]];
        return old?.record === record && old.before === before ? old : { record, before };
      });
      for (const each of charts) each.update({ rows, marked: ply > 0 ? ply - 1 : null });
    },
    close: () => charts.forEach((each) => each.close()),
  };
}
