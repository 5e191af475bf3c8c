import type { Eval } from '../api/types';
import { html, setAttribute, setText, type Widget } from '../dom';
import { scoreSentence, scoreText } from '../format';

/** White's winning chances, filling from White's end, with the score at the leader's end. Hatched when unknown. */
export function evalBar(lying = false): Widget<Eval | null> {
  const fill = html('div', { class: 'eval-fill' });
  const score = html('span', { class: 'eval-score' });
  const element = html('div', { class: 'eval-bar', role: 'img' }, fill, html('div', { class: 'eval-midpoint' }), score);
  element.classList.toggle('lying', lying);
  return {
    element,
    update(value) {
      setAttribute(element, 'data-tier', value?.tier ?? 'unknown');
      setAttribute(element, 'data-leader', value && (value.winPercent >= 50 ? 'white' : 'black'));
      setAttribute(element, 'aria-label', scoreSentence(value));
      setAttribute(element, 'title', scoreSentence(value));
      setText(score, scoreText(value));
      if (value) fill.style.setProperty('--share', String(value.winPercent / 100));
    },
  };
}
