import type { Side } from '../api/types';
import { html, setAttribute, setText, type Widget } from '../dom';
import { SIDE_NAMES, playerName } from '../format';
import type { Moment } from '../live/moment';
import { clock } from './clock';
import { elo } from './elo';

/** One side's name, listed title and rating, running Elo and clock. */
export function player(side: Side): Widget<Moment> {
  const title = html('span', { class: 'player-title' });
  const name = html('bdi', { class: 'player-name' });
  const listed = html('span', { class: 'player-listed', title: 'The rating that the source lists' });
  const disc = html('span', { class: 'disc', role: 'img', 'aria-label': SIDE_NAMES[side] });
  const [estimate, time] = [elo(), clock(side)];
  const identity = html('div', { class: 'player-identity' }, disc, title, name);
  const ratings = html('div', { class: 'player-ratings' }, estimate.element, listed);
  return {
    element: html('div', { class: `player ${side}` }, identity, time.element, ratings),
    update(moment) {
      setText(title, moment.game[side]?.title ?? '');
      setText(name, playerName(moment.game, side));
      setAttribute(name, 'title', playerName(moment.game, side));
      const rating = moment.game[side]?.rating ?? null;
      setText(listed, rating === null ? '' : `rated ${rating}`);
      estimate.update(moment.record?.rating?.[side] ?? null);
      time.update(moment);
    },
  };
}
