import { html, setText, type Widget } from '../dom';
import { playerName } from '../format';
import type { Moment } from '../live/moment';
import { gameHash } from '../page/route';
import { resultText } from '../result';
import { clock } from '../widgets/clock';
import { evalBar } from '../widgets/eval-bar';
import { lastMove } from '../widgets/last-move';
import { occasion } from '../widgets/occasion';
import { tags } from '../widgets/tags';

/** A game on one line, as a link to its page. */
export function row(gameId: string): Widget<Moment> {
  const [white, black] = [html('bdi', { class: 'player-name' }), html('bdi', { class: 'player-name' })];
  const [whiteClock, blackClock, bar, move, notes] = [clock('white'), clock('black'), evalBar(true), lastMove(), tags()];
  const [where, result] = [occasion(), html('b')];
  const element = html(
    'a',
    { class: 'row', href: gameHash(gameId), 'data-game': gameId },
    html('span', { class: 'row-side row-white' }, white, whiteClock.element),
    bar.element,
    html('span', { class: 'row-side row-black' }, blackClock.element, black),
    html('span', { class: 'row-state' }, move.element, result, notes.element),
    where.element,
  );
  return {
    element,
    update(moment) {
      const { game, record } = moment;
      setText(white, playerName(game, 'white'));
      setText(black, playerName(game, 'black'));
      where.update(game);
      setText(result, resultText(game));
      whiteClock.update(moment);
      blackClock.update(moment);
      bar.update(moment);
      move.update(record);
      move.element.toggleAttribute('hidden', game.result !== null);
      notes.update(game);
    },
  };
}
