import type { Side } from '../api/types';
import { html, setText, type Widget } from '../dom';
import { SIDE_NAMES, playerName } from '../format';
import type { Moment } from '../live/moment';
import { resultText } from '../result';
import { board } from '../widgets/board';
import { chances } from '../widgets/chances';
import { clock } from '../widgets/clock';
import { elo } from '../widgets/elo';
import { evalBar } from '../widgets/eval-bar';
import { lastMove } from '../widgets/last-move';
import { occasion } from '../widgets/occasion';
import { thinkMeter } from '../widgets/think-meter';
import { optionOf, type Settings, type WidgetName } from './settings';

const OF_ONE_GAME: WidgetName[] = ['eval', 'wdl', 'board', 'names', 'clocks', 'think', 'elo', 'move'];
const CORRECTED_FOR_MS = 8000;

export const showsOneGame = ({ widgets }: Settings) => OF_ONE_GAME.some((name) => widgets.includes(name));

/** The chosen widgets of the game on air, as one panel. */
export function gameCard(settings: Settings): Widget<Moment> {
  const has = (name: WidgetName) => settings.widgets.includes(name);
  const updates: ((moment: Moment) => void)[] = [];
  /** The widget's element if it is wanted, kept up to date with a part of the moment. */
  const part = <T>(wanted: boolean, widget: Widget<T>, pick: (moment: Moment) => T): Element[] => {
    if (wanted) updates.push((moment) => widget.update(pick(moment)));
    return wanted ? [widget.element] : [];
  };
  const text = (wanted: boolean, kind: string, pick: (moment: Moment) => string) => {
    const element = html('bdi', { class: kind });
    return part<string>(wanted, { element, update: (value) => setText(element, value) }, pick);
  };
  const whole = (moment: Moment) => moment;
  const group = (kind: string, children: Element[]) => (children.length > 0 ? [html('div', { class: kind }, ...children)] : []);

  const side = (who: Side) => {
    if (!has('names') && !has('clocks') && !has('elo')) return [];
    const identity = [
      html('span', { class: 'disc' }),
      ...text(has('names'), 'player-title', ({ game }) => game[who]?.title ?? ''),
      ...text(true, 'player-name', ({ game }) => (has('names') ? playerName(game, who) : SIDE_NAMES[who])),
    ];
    const rating = part(has('elo'), elo(who), whole);
    return group(`player ${who}`, [...group('player-identity', identity), ...part(has('clocks'), clock(who), whole), ...group('player-ratings', rating)]);
  };

  const barAlone = has('eval') && OF_ONE_GAME.filter(has).length === 1;
  const direction = optionOf(settings, 'bar');
  const upright = direction === 'upright' || (direction === 'auto' && (has('board') || barAlone));
  const bar = (wanted: boolean) => part(has('eval') && wanted, evalBar(!upright), whole);
  const position = group(has('eval') && upright ? 'position' : 'position plain', [...bar(upright), ...part(has('board'), board(), whole)]);

  let seen = { gameId: '', count: 0, correctedAt: -Infinity };
  const correction = ({ game: { gameId, corrections: count = 0 } }: Moment) => {
    if (gameId !== seen.gameId || count < seen.count) seen = { gameId, count, correctedAt: -Infinity };
    else if (count > seen.count) seen = { gameId, count, correctedAt: performance.now() };
    return performance.now() - seen.correctedAt < CORRECTED_FOR_MS ? 'Corrected' : '';
  };

  const element = html(
    'div',
    { class: barAlone ? 'game-card bare' : 'game-card pane' },
    ...group('panel-line', [
      ...part(has('names'), occasion(), ({ game }) => game),
      ...text(has('clocks') || has('think'), 'tag', ({ game }) => (game.simulatedClocks ? 'simulated clocks' : '')),
    ]),
    ...group('sides', [...side('black'), ...position, ...side('white')]),
    ...bar(!upright),
    ...part(has('wdl'), chances(), whole),
    ...part(has('move'), lastMove(), ({ record }) => record),
    ...part(has('think'), thinkMeter(), whole),
    ...text(!barAlone, 'result', ({ game }) => resultText(game)),
    ...text(true, 'corrected', correction),
  );
  const flipped = optionOf(settings, 'below') === 'black';
  element.toggleAttribute('data-flipped', flipped);
  return {
    element,
    update(moment) {
      for (const update of updates) update({ ...moment, flipped });
    },
  };
}
