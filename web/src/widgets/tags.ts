import type { Game } from '../api/types';
import { html, type Widget } from '../dom';
import { durationText, plural } from '../format';
import { statusOf } from '../live/status';

/** What an operator should know of a game at a glance. */
export function tags(): Widget<Game> {
  const element = html('span', { class: 'tags' });
  let drawn = '';
  return {
    element,
    update(game) {
      const { stuck, timeTrouble, alerts, hidden, delayMs } = game;
      const status = statusOf(game);
      const urgent = [stuck && 'stuck', (timeTrouble?.white || timeTrouble?.black) && 'time trouble'];
      const plain = [(status === 'waiting' || status === 'stale') && status, alerts && plural(alerts, 'alert'), hidden && 'hidden', delayMs && `${durationText(delayMs)} delay`];
      const wanted = [urgent, plain].join();
      if (wanted === drawn) return;
      drawn = wanted;
      element.replaceChildren(
        ...urgent.flatMap((text) => (text ? html('span', { class: 'tag urgent' }, text) : [])),
        ...plain.flatMap((text) => (text ? html('span', { class: 'tag' }, text) : [])),
      );
    },
  };
}
