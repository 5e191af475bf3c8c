import type { Game } from '../api/types';
import { html, keyed, setText, type Widget } from '../dom';
import { JUDGEMENT_MARKS, playerName } from '../format';
import { bestKnown } from '../live/best-known';
import type { Games } from '../live/games';
import { newest } from '../live/moment';
import { boardNumber } from '../wall/selection';
import { evalBar } from '../widgets/eval-bar';

const updatedMs = ({ updatedAt }: Game) => Date.parse(updatedAt);
const byUpdate = (games: readonly Game[]) => [...games].sort((a, b) => updatedMs(a) - updatedMs(b));
const roundOf = ({ event, round }: Game) => `${event ?? ''}\n${round?.split('.')[0] ?? ''}`;

/**
 * The boards to show, in board order: those in play, and the finished ones of the same rounds if there is room. Between
 * rounds, the one that ended last stays.
 */
export function stripGames(all: readonly Game[], most: number): Game[] {
  const byBoard = (games: Game[]) => games.sort((a, b) => (boardNumber(a) ?? 1e9) - (boardNumber(b) ?? 1e9));
  const inPlay = ({ result, stale }: Game) => result === null && !stale;
  const playing = all.filter(inPlay);
  const rounds = new Set((playing.length > 0 ? playing : byUpdate(all).slice(-1)).map(roundOf));
  const current = byBoard(all.filter((game) => rounds.has(roundOf(game))));
  const shown = new Set([...byBoard(playing), ...current.filter((game) => !inPlay(game))].slice(0, most));
  return current.filter((game) => shown.has(game));
}

const surname = (name: string) => name.split(',')[0] ?? name;

function cell(): Widget<Game> {
  const [white, black, state, bar] = [html('bdi'), html('bdi'), html('b'), evalBar(true)];
  const element = html('div', { class: 'strip-cell pane' }, html('div', { class: 'strip-names' }, white, state, black), bar.element);
  return {
    element,
    update(game) {
      const blunder = game.result === null && bestKnown(game.last)?.judgement === 'blunder';
      setText(white, surname(playerName(game, 'white')));
      setText(black, surname(playerName(game, 'black')));
      setText(state, blunder ? JUDGEMENT_MARKS.blunder : '');
      element.toggleAttribute('data-blunder', blunder);
      bar.update(newest(game));
    },
  };
}

/** An eval bar for each of many boards. */
export function strip(most: number): Widget<Games> {
  const element = html('div', { class: 'strip' });
  const fill = keyed(element, (game: Game) => game.gameId, cell);
  return { element, update: (games) => fill(stripGames([...games.all()], most)) };
}
