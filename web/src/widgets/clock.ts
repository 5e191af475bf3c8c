import type { Side } from '../api/types';
import { html, setText, type Widget } from '../dom';
import { clockText } from '../format';
import { clockOf, type Moment } from '../live/moment';

export function clock(side: Side): Widget<Moment> {
  const element = html('span', { class: 'clock', role: 'timer' });
  return {
    element,
    update(moment) {
      const { ms, running } = clockOf(moment, side);
      setText(element, clockText(ms));
      element.toggleAttribute('data-running', running);
      element.toggleAttribute('data-unknown', ms === null);
      element.toggleAttribute('data-low', moment.latest && moment.game.timeTrouble?.[side] === true);
    },
  };
}
