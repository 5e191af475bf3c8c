import type { Side } from '../api/types';
import { html, setText, type Widget } from '../dom';
import { clockText } from '../format';
import type { Match } from './match';

/** A player's name and clock. */
export function nameplate(name: string): Widget<{ side: Side; ms: number; running: boolean }> {
  const clock = html('span', { class: 'clock', role: 'timer' });
  const identity = html('span', { class: 'player-identity' }, html('span', { class: 'disc' }), html('span', { class: 'player-name' }, name));
  const element = html('div', {}, identity, clock);
  return {
    element,
    update({ side, ms, running }) {
      element.className = `player ${side}`;
      setText(clock, clockText(ms));
      clock.toggleAttribute('data-running', running);
    },
  };
}

/** The moves so far, scrolled to the newest. */
export function sheet(): Widget<Match['moves']> {
  const element = html('ol', { class: 'sheet', 'aria-label': 'Moves', tabindex: 0 });
  let drawn = '';
  return {
    element,
    update(moves) {
      const wanted = moves.map(({ san }) => san).join();
      if (drawn === wanted) return;
      drawn = wanted;
      const pairs = Array.from({ length: Math.ceil(moves.length / 2) }, (_, i) => moves.slice(2 * i, 2 * i + 2));
      element.replaceChildren(...pairs.map((pair) => html('li', {}, ...pair.map(({ san, uci }) => html('span', {}, san ?? uci)))));
      element.scrollTop = element.scrollHeight;
    },
  };
}
