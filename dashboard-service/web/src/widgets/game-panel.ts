import { html, setAttribute, setText, type Widget } from '../dom';
import { occasionText, resultText } from '../format';
import type { Moment } from '../live/moment';
import { board } from './board';
import { evalBar } from './eval-bar';
import { lastMove } from './last-move';
import { player } from './player';
import { thinkMeter } from './think-meter';

/** All the widgets of one game, put together. */
export function gamePanel(): Widget<Moment> {
  const [black, white, position, think] = [player('black'), player('white'), board(), thinkMeter()];
  const [bar, move] = [evalBar(), lastMove()];
  const occasion = html('bdi', { class: 'occasion' });
  const simulated = html('span', { class: 'tag' }, 'simulated clocks');
  const rough = html('span', { class: 'tag', title: 'The score is the classifier’s, with no engine' }, '≈ classifier only');
  const result = html('b');
  const termination = html('bdi', { class: 'termination' });
  const ending = html('div', { class: 'result' }, result, termination);
  const element = html(
    'div',
    { class: 'panel' },
    html('div', { class: 'panel-line' }, occasion, simulated),
    black.element,
    html('div', { class: 'position' }, bar.element, position.element),
    white.element,
    html('div', { class: 'panel-foot' }, html('div', { class: 'panel-line' }, move.element, rough), think.element, ending),
  );
  return {
    element,
    update(moment) {
      const { game, record } = moment;
      for (const widget of [black, white, position, think]) widget.update(moment);
      bar.update(record?.eval ?? null);
      move.update(record);
      setText(occasion, occasionText(game));
      setAttribute(occasion, 'title', occasionText(game));
      simulated.hidden = game.simulatedClocks !== true;
      rough.hidden = record?.eval?.tier !== 'classifier';
      ending.hidden = game.result === null || !moment.latest;
      setText(result, resultText(game.result ?? ''));
      setText(termination, game.termination ?? '');
    },
  };
}
