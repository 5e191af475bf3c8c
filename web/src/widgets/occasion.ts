import type { Game } from '../api/types';
import { html, setAttribute, setText, type Widget } from '../dom';
import { occasionParts, occasionText } from '../format';

/** The event, round and board. Where room is short, the event's name gives way. */
export function occasion(): Widget<Game> {
  const [name, rest] = [html('bdi'), html('span')];
  const element = html('span', { class: 'occasion split' }, name, rest);
  return {
    element,
    update(game) {
      const [first = '', ...others] = occasionParts(game);
      setText(name, first);
      setText(rest, others.map((part) => ` · ${part}`).join(''));
      setAttribute(element, 'title', occasionText(game));
    },
  };
}
