import type { Game } from '../api/types';
import { html, keyed, setAttribute, setText, type Widget } from '../dom';
import { occasionText, pairingText } from '../format';
import { newest } from '../live/moment';
import { box, button } from '../page/controls';
import { resultText } from '../result';
import { EVERYTHING, select, type Query } from '../wall/selection';
import { evalBar } from '../widgets/eval-bar';
import { tags } from '../widgets/tags';

const MOST = 30;

interface Offer {
  games: readonly Game[];
  only: Pick<Query, 'event' | 'source'>;
  onAir: string | null;
}

/** The games, each one press from the air. They keep their order, so that none moves from under the pointer. */
export function switcher(take: (gameId: string) => void): Widget<Offer> {
  const search = html('input', { type: 'search', placeholder: 'Search players and events', 'aria-label': 'Search the games' });
  const [list, rest] = [html('ul', { class: 'switcher' }), html('p', { class: 'legend' })];
  let offer: Offer | undefined;
  const fill = keyed(list, (game: Game) => game.gameId, ({ gameId }) => {
    const [pairing, occasion, bar, notes] = [html('bdi', { class: 'player-name' }), html('bdi', { class: 'occasion' }), evalBar(true), tags()];
    const press = button('', () => take(gameId));
    return {
      element: html('li', { 'data-game': gameId }, html('div', {}, pairing, occasion), notes.element, bar.element, press),
      update(game) {
        const live = offer?.onAir === gameId;
        setText(pairing, pairingText(game));
        setText(occasion, resultText(game) || occasionText(game));
        setText(press, live ? '● On air' : 'Put on air');
        setAttribute(press, 'class', live ? 'on-air' : '');
        bar.update(newest(game));
        notes.update(game);
      },
    };
  });
  const draw = () => {
    const { games } = select(offer?.games ?? [], { ...EVERYTHING, ...offer?.only, text: search.value });
    fill(games.slice(0, MOST));
    setText(rest, games.length === 0 ? 'No game matches.' : games.length > MOST ? `Search to find the other ${games.length - MOST}.` : '');
  };
  search.addEventListener('input', draw);
  return {
    element: box('Switch game', search, list, rest),
    update(next) {
      offer = next;
      draw();
    },
  };
}
