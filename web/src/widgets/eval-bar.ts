import { html, setAttribute, setText, type Widget } from '../dom';
import { UNKNOWN, scoreSentence, scoreText } from '../format';
import { bestKnown } from '../live/best-known';
import { resultOf, type Moment } from '../live/moment';
import { pointsText, resultText } from '../result';
import { pendingScore } from './pending';

const RESULT_PERCENTS = new Map([['1-0', 100], ['1/2-1/2', 50], ['0-1', 0]]);

/** White's win percent, filling from White's end, with the score at the leader's end; or the result. Hatched when unknown. */
export function evalBar(lying = false): Widget<Moment> {
  const fill = html('div', { class: 'eval-fill' });
  const score = html('span', { class: 'eval-score' });
  const element = html('div', { class: 'eval-bar', role: 'img' }, fill, html('div', { class: 'eval-midpoint' }), score);
  element.classList.toggle('lying', lying);
  const isPending = pendingScore();
  /** With no percent, the fill stays where it is. */
  const show = (tier: string, text: string, description: string, whitePercent?: number) => {
    setAttribute(element, 'data-tier', tier);
    setAttribute(element, 'aria-label', description);
    setAttribute(element, 'title', description);
    setText(score, text);
    if (whitePercent === undefined) return;
    setAttribute(element, 'data-leader', whitePercent >= 50 ? 'white' : 'black');
    fill.style.setProperty('--share', String(whitePercent / 100));
  };
  return {
    element,
    update(moment) {
      const [result, value] = [resultOf(moment), bestKnown(moment.record)];
      if (isPending(moment)) show('pending', scoreText(null), scoreSentence(null));
      else if (result !== null) show(RESULT_PERCENTS.has(result) ? 'result' : 'unknown', pointsText(result), resultText(moment.game), RESULT_PERCENTS.get(result) ?? 50);
      else show(value?.tier ?? 'unknown', moment.record ? scoreText(value) : UNKNOWN, scoreSentence(value), value?.winPercent ?? 50);
    },
  };
}
