import type { Side } from '../api/types';
import { html, setAttribute, setText, type Widget } from '../dom';
import type { Moment } from '../live/moment';
import { ratingOf } from '../live/rating';

const EXPLANATIONS = {
  form: 'The listed rating, and the level of play in this game so far, with its 80% interval',
  estimate: 'Estimated from the play in this game so far, with its 80% interval',
};

/** A player's listed rating and form, or with none listed the estimate from their moves. Empty while neither is known. */
export function elo(side: Side): Widget<Moment> {
  const [lead, value, interval] = [html('span'), html('b', { class: 'elo-value' }), html('span', { class: 'elo-interval' })];
  const element = html('span', { class: 'elo' }, lead, value, interval);
  return {
    element,
    update({ game, record }) {
      const rating = ratingOf(record, side);
      const listed = game[side]?.rating ? String(game[side].rating) : '';
      const shown = rating?.kind === 'estimate' && listed ? null : rating;
      const words = shown?.kind === 'form' ? `${listed && `${listed}, `}playing like ` : `From the moves alone: ${shown?.scale ?? ''} `;
      setText(lead, shown ? words : listed);
      setText(value, shown ? String(shown.elo) : '');
      setText(interval, shown ? ` (${shown.low}–${shown.high})` : '');
      setAttribute(element, 'title', shown && `${EXPLANATIONS[shown.kind]}, on the ${shown.scale} scale`);
    },
  };
}
