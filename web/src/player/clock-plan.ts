import { Problem } from '../api/http';
import { chart } from '../chart/chart';
import { CLOCK_STEPS_MS, type Trace } from '../chart/spec';
import { html, setText } from '../dom';
import { clockText, plural } from '../format';
import { box, field, form, problemText, select } from '../page/controls';
import { api } from '../page/token';
import { rowsOf, type Plan, type PlanRow } from './plan';
import { SCALES } from './profile';

const RETRY_MS = 3000;

function trace(label: string, colour: string, look: Trace<PlanRow>['look'], field: keyof PlanRow): Trace<PlanRow> {
  return { label, colour, look, value: (row) => row[field], text: (row) => clockText(row[field]) };
}

function rules(title: string, plan: Plan): HTMLElement[] {
  const basis = `${title}, from ${plural(plan.basis.games, 'game')}`;
  return [html('p', { class: 'legend' }, basis), html('ol', { class: 'rules' }, ...plan.rules.map((rule) => html('li', {}, rule)))];
}

/** How a player spends the clock, as a few rules and a chart, beside the level above theirs. */
export function clockPlan(player: string): { element: HTMLElement; load(): void; draw(): void; close(): void } {
  const control = html('input', { type: 'text', placeholder: 'Most played', autocomplete: 'off' });
  const lines = select(['1', '2', '3', '4', '5', '6'].map((count) => [count, count]));
  lines.value = '3';
  const [words, failure] = [html('div', { class: 'stack' }), html('p', { class: 'empty', role: 'status' })];
  const plot = chart<PlanRow>({
    title: () => 'Clock by move',
    empty: '',
    x: ({ move }) => move,
    xText: String,
    yText: clockText,
    ySteps: CLOCK_STEPS_MS,
    yRange: (_, most) => [0, most * 1.05],
    traces: [trace('Played', 'accent', 'line', 'playedMs'), trace('Rules', 'text', 'dotted', 'plannedMs'), trace('Stronger', 'white-trace', 'dashed', 'strongerMs')],
  });
  let rows: PlanRow[] = [];
  let turn = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const stop = () => {
    clearTimeout(retry);
    return ++turn;
  };
  const draw = () => plot.update({ rows, marked: rows.length - 1 });
  const load = async () => {
    const mine = stop();
    const asked = { player, timeControl: control.value.trim(), lines: lines.value };
    const plan = await api.get<Plan>('api/plans', asked).catch((error: unknown) => Problem.of(error));
    if (mine !== turn) return;
    const failed = plan instanceof Problem;
    setText(failure, failed ? problemText(plan) : '');
    failure.hidden = !failed;
    words.hidden = failed;
    plot.element.toggleAttribute('hidden', failed);
    if (failed && plan.transient) retry = setTimeout(() => void load(), RETRY_MS);
    if (failed) return;
    const stronger = plan.stronger ? rules(`Stronger players (${SCALES[plan.stronger.scale]} ${plan.stronger.level})`, plan.stronger) : [];
    words.replaceChildren(...rules(`This player at ${plan.timeControl}`, plan), ...stronger);
    rows = rowsOf(plan);
    draw();
  };
  const choices = form('inline', () => void load(), field('Time control, such as 180+2', control), field('Rules', lines));
  choices.addEventListener('change', () => void load());
  const close = () => {
    stop();
    plot.close();
  };
  return { element: box('Clock plan', choices, failure, plot.element, words), load: () => void load(), draw, close };
}
