import type { Estimate } from '../api/types';
import { html, setText, type Widget } from '../dom';
import { ratingOf } from '../live/rating';

const EXPLANATION = 'Estimated from the play in this game so far, with its 80% interval';

/** A player's running Elo with its scale and interval. */
export function elo(): Widget<Estimate | null> {
  const [scale, value, interval] = [html('span'), html('b', { class: 'elo-value' }), html('span', { class: 'elo-interval' })];
  return {
    element: html('span', { class: 'elo', title: EXPLANATION }, scale, ' ', value, ' ', interval),
    update(estimate) {
      const rating = ratingOf(estimate);
      setText(scale, rating ? `Est. ${rating.scale} Elo` : 'Est. Elo');
      setText(value, rating ? String(rating.elo) : '');
      setText(interval, rating ? `(${rating.low}–${rating.high})` : 'unknown');
    },
  };
}
