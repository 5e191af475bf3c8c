import type { Side } from '../api/types';
import { html, setAttribute, setText, type Widget } from '../dom';
import { SIDE_NAMES, playerName } from '../format';
import type { Moment } from '../live/moment';
import { playerHash } from '../page/route';
import { clock } from './clock';
import { elo } from './elo';

/** One side's name, listed title, rating and clock. A linked name leads to the player's page. */
export function player(side: Side, linked = false): Widget<Moment> {
  const title = html('span', { class: 'player-title' });
  const name = html(linked ? 'a' : 'span', { class: 'player-name', dir: 'auto' });
  const disc = html('span', { class: 'disc', role: 'img', 'aria-label': SIDE_NAMES[side] });
  const [estimate, time] = [elo(side), clock(side)];
  const identity = html('div', { class: 'player-identity' }, disc, title, name);
  const ratings = html('div', { class: 'player-ratings' }, estimate.element);
  return {
    element: html('div', { class: `player ${side}` }, identity, time.element, ratings),
    update(moment) {
      const { game } = moment;
      const id = game[side]?.id;
      setText(title, game[side]?.title ?? '');
      setText(name, playerName(game, side));
      setAttribute(name, 'title', playerName(game, side));
      setAttribute(name, 'href', linked && id ? playerHash(id) : null);
      estimate.update(moment);
      time.update(moment);
    },
  };
}
