import { html, setText, type Widget } from '../dom';
import { pairingText } from '../format';
import type { Moment } from '../live/moment';
import { gameHash } from '../page/route';
import { gamePanel } from '../widgets/game-panel';

/** A game on the wall: its panel, as a link to its details. */
export function card(gameId: string): Widget<Moment> {
  const panel = gamePanel();
  const heading = html('h2', { class: 'unseen', id: `pairing-${gameId}` });
  const link = { class: 'card', href: gameHash(gameId), 'data-game': gameId, 'aria-labelledby': heading.id };
  return {
    element: html('a', link, heading, panel.element),
    update(moment) {
      setText(heading, pairingText(moment.game));
      panel.update(moment);
    },
  };
}
