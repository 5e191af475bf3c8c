import type { ThinkTime } from '../api/types';
import { html, setText, type Widget } from '../dom';
import { SIDE_NAMES, durationText, rangeText } from '../format';
import { isStalled, turnOf, type Moment } from '../live/moment';

/** Where p10, p50 and p90 stand on the bar. Fixed, so that every board's meter reads alike. */
const MARKS = [0.15, 0.45, 0.8] as const;

/** How much of the bar a think fills: linear between the marks, and full at twice p90. */
export function meterShare(ms: number, { p10Ms, p50Ms, p90Ms }: ThinkTime): number {
  const stops = [[p10Ms, MARKS[0]], [p50Ms, MARKS[1]], [p90Ms, MARKS[2]], [2 * p90Ms, 1]] as const;
  let [fromMs, from] = [0, 0];
  for (const [toMs, to] of stops) {
    if (ms < toMs) return from + ((to - from) * (ms - fromMs)) / (toMs - fromMs);
    [fromMs, from] = [toMs, to];
  }
  return 1;
}

/** The side to move's time so far, against the range predicted for this move. A finished game has none. */
export function thinkMeter(): Widget<Moment> {
  const [lead, median, range] = [html('span'), html('b', { class: 'think-median' }), html('span', { class: 'think-range' })];
  const expected = html('span', { class: 'think-expected' }, lead, ' ', median, ' ', range);
  const soFar = html('span', { class: 'think-so-far' });
  const fill = html('div', { class: 'think-fill' });
  const marks = MARKS.map((share) => {
    const mark = html('i', { class: 'think-mark' });
    mark.style.left = `${share * 100}%`;
    return mark;
  });
  const explanation = 'The marks are a quick (10%), the median and a slow (90%) think for this move';
  const bar = html('div', { class: 'think-bar', title: explanation, 'aria-hidden': 'true' }, fill, ...marks);
  const element = html('div', { class: 'think' }, expected, bar, soFar);
  return {
    element,
    update(moment) {
      const side = moment.game.result === null ? turnOf(moment) : null;
      element.hidden = side === null;
      if (side === null) return;
      const next = moment.record?.timing?.next ?? null;
      const ms = moment.thinkingMs;
      const long = next !== null && ms !== null && ms > next.p90Ms;
      setText(lead, SIDE_NAMES[side] + (next ? '’s likely think' : ' to move'));
      setText(median, next ? durationText(next.p50Ms) : '');
      setText(range, next ? `(${rangeText(next)})` : '');
      const prefix = isStalled(moment) ? 'silent for ' : long ? 'long: ' : '';
      setText(soFar, ms === null ? '' : prefix + durationText(Math.floor(ms / 1000) * 1000));
      element.toggleAttribute('data-long', long);
      element.toggleAttribute('data-unknown', next === null);
      fill.style.transform = `scaleX(${next && ms !== null ? meterShare(ms, next).toFixed(3) : 0})`;
    },
  };
}
