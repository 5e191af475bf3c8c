import type { Estimate } from '../api/types';
import { html, setText, type Widget } from '../dom';

const EXPLANATION = 'Estimated from the play in this game so far, on the Lichess scale, with its 80% interval';

/** A player's running Elo with its interval. */
export function elo(): Widget<Estimate | null> {
  const value = html('b', { class: 'elo-value' });
  const interval = html('span', { class: 'elo-interval' });
  const element = html('span', { class: 'elo', title: EXPLANATION }, 'Est. Lichess Elo ', value, ' ', interval);
  return {
    element,
    update(estimate) {
      setText(value, estimate ? String(estimate.elo) : '');
      setText(interval, estimate ? `(${estimate.low}–${estimate.high})` : 'unknown');
    },
  };
}
