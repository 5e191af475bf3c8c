import type { Side } from '../api/types';
import { html, setText, type Widget } from '../dom';
import { clockText } from '../format';
import { clockOf, type Moment } from '../live/moment';
import { startClockMs } from '../live/start-clock';

export function clock(side: Side): Widget<Moment> {
  const element = html('span', { class: 'clock', role: 'timer' });
  return {
    element,
    update(moment) {
      const { ms: readMs, running } = clockOf(moment, side);
      const { game, record, records } = moment;
      const yetToMove = record === null ? game.plies === 0 || !moment.latest : record.ply === 1 && record.color !== side;
      const ms = readMs ?? (yetToMove ? startClockMs(game, side, records) : null);
      setText(element, clockText(ms));
      element.toggleAttribute('data-running', running);
      element.toggleAttribute('data-unknown', ms === null);
      element.toggleAttribute('data-low', moment.latest && moment.game.timeTrouble?.[side] === true);
    },
  };
}
