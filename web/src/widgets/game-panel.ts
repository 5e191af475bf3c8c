import { html, setText, type Widget } from '../dom';
import type { Moment } from '../live/moment';
import { resultText, terminationText } from '../result';
import { board } from './board';
import { evalBar } from './eval-bar';
import { lastMove } from './last-move';
import { occasion } from './occasion';
import { player } from './player';
import { tags } from './tags';
import { thinkMeter } from './think-meter';

/** All the widgets of one game, put together. With a drawing for its board, it is the large one of a game's page. */
export function gamePanel(drawing?: Element): Widget<Moment> {
  const large = drawing !== undefined;
  const [black, white, position, think] = [player('black', large), player('white', large), board(large), thinkMeter()];
  const [bar, move, notes] = [evalBar(), lastMove(), tags()];
  const where = occasion();
  const simulated = html('span', { class: 'tag' }, 'simulated clocks');
  const result = html('b');
  const termination = html('bdi', { class: 'termination' });
  const ending = html('div', { class: 'result' }, result, termination);
  if (drawing) position.element.append(drawing);
  const element = html(
    'div',
    { class: 'panel' },
    html('div', { class: 'panel-line' }, where.element, simulated),
    html('div', { class: 'sides' }, black.element, html('div', { class: 'position' }, bar.element, position.element), white.element),
    html('div', { class: 'panel-foot' }, html('div', { class: 'panel-line' }, move.element, notes.element), think.element, ending),
  );
  return {
    element,
    update(moment) {
      const { game, record } = moment;
      element.toggleAttribute('data-flipped', moment.flipped === true);
      for (const widget of [black, white, position, bar, think]) widget.update(moment);
      move.update(record);
      notes.update(game);
      where.update(game);
      simulated.hidden = game.simulatedClocks !== true;
      ending.hidden = game.result === null;
      setText(result, resultText(game));
      setText(termination, terminationText(game));
    },
  };
}
