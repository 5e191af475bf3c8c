import { html, setText, type Widget } from '../dom';
import { moveText, pairingText, scoreSentence } from '../format';
import type { Games } from '../live/games';
import type { Line } from '../live/line';
import { NOT_CONNECTED, notice, type Notice } from '../page/notice';
import { gamePanel } from '../widgets/game-panel';
import { Cursor } from './cursor';
import { moveTable } from './move-table';
import { stepFor, stepper } from './stepper';

const NO_SUCH_GAME: Notice = {
  heading: 'Kibitz does not know this game',
  advice: 'Check the link. If the game has yet to start, it will appear here by itself.',
};
const LEGEND =
  'Step with ← and →, Home and End. Elo is the mover’s, estimated on the Lichess scale, with its 80% interval. ' +
  '▲ marks a think longer than expected.';

export interface Detail extends Widget<Games> {
  press(event: KeyboardEvent): void;
}

/** One game, with its moves to step through. */
export function detail(line: Line, redraw: () => void): Detail {
  const cursor = new Cursor();
  const go = (ply: number) => {
    cursor.go(ply);
    redraw();
  };
  const [panel, table, steps, missing] = [gamePanel(), moveTable(go), stepper((by) => go(cursor.ply + by)), notice()];
  const heading = html('h2');
  const legend = html('p', { class: 'legend' });
  const spoken = html('p', { class: 'unseen', 'aria-live': 'polite' });
  const side = html('div', { class: 'detail-moves' }, steps.element, table.element, legend, spoken);
  const body = html('div', { class: 'detail-body' }, panel.element, side);
  const top = html('div', { class: 'detail-top' }, html('a', { href: '#', 'aria-keyshortcuts': 'Escape' }, '← All games'), heading);
  return {
    element: html('section', { class: 'detail' }, top, missing.element, body),
    update(games) {
      const game = games.get(line.gameId);
      body.hidden = !game;
      missing.update(game ? null : games.connection === 'connected' ? NO_SUCH_GAME : NOT_CONNECTED[games.connection]);
      setText(heading, game ? pairingText(game) : '');
      if (!game) return;
      // A fetch can be ahead of the feed, with moves that are not analysed yet and that the board does not show.
      const records = line.records.slice(0, game.plies);
      cursor.fit(records.length);
      const latest = cursor.following;
      const record = latest ? game.last : (records[cursor.ply - 1] ?? null);
      panel.update({ game, record, latest, thinkingMs: latest ? games.thinkingMs(game) : null });
      setText(legend, legendFor(line));
      setText(spoken, record ? `${moveText(record)}. ${scoreSentence(record.eval)}` : 'First position');
      steps.update(cursor);
      table.update({ records, ply: cursor.ply });
    },
    press(event) {
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (event.key === 'Escape') location.hash = '';
      const by = stepFor(event.key);
      if (by === undefined) return;
      event.preventDefault();
      go(cursor.ply + by);
    },
  };
}

function legendFor(line: Line): string {
  if (line.failure !== null) return `Could not load the moves (${line.failure}). Trying again.`;
  if (!line.loaded) return 'Loading the moves…';
  return line.records.length === 0 ? 'No moves yet.' : LEGEND;
}
