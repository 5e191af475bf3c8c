import { html, setText, type Widget } from '../dom';
import { sentence } from '../format';
import type { Games } from '../live/games';
import { isStalled } from '../live/moment';
import { gameCard, showsOneGame } from './game-card';
import { faultsIn, optionOf, type Settings } from './settings';
import { strip } from './strip';
import { ticker } from './ticker';

/** A drop that mends itself at once is not worth telling an audience. */
export const STALE_AFTER_MS = 2000;

/** All that an overlay shows with these settings. `fault` is why it has none that are meant for it. */
export function stage(settings: Settings, preview: boolean, fault: string | null = null): Widget<Games> & { element: HTMLElement } {
  const card = showsOneGame(settings) ? gameCard(settings) : null;
  const boards = settings.widgets.includes('strip') ? strip(Number(optionOf(settings, 'boards'))) : null;
  const alerts = settings.widgets.includes('ticker') ? ticker(preview) : null;
  const status = html('p', { class: 'status pane', role: 'status' });
  const middle = html('div', { class: 'middle' }, html('div', { class: 'stand' }, card?.element ?? '', status));
  const element = html('main', { class: 'stage' }, boards?.element ?? '', middle, alerts?.element ?? '');
  const [mistake] = fault === null ? faultsIn(settings) : [fault];
  let lostAt: number | null = null;
  return {
    element,
    update(games) {
      lostAt = games.connection === 'lost' ? (lostAt ?? performance.now()) : null;
      const offline = lostAt !== null && performance.now() - lostAt >= STALE_AFTER_MS;
      const moment = card && games.chosen ? games.now(games.chosen) : null;
      const waiting = moment !== null && (Boolean(moment.game.stuck) || isStalled(moment));
      const why = () => {
        if (games.problem) return sentence(games.problem.message);
        if (offline) return 'Not live: reconnecting';
        if (mistake) return sentence(mistake);
        if (waiting) return 'Not live: waiting for the board';
        const nothing = card ? !moment : boards?.element.childElementCount === 0;
        return nothing && games.connection === 'connected' ? 'Waiting for a game' : '';
      };
      card?.element.toggleAttribute('hidden', !moment);
      if (moment) card?.update(moment);
      boards?.update(games);
      alerts?.update(games);
      element.toggleAttribute('data-stale', offline);
      setText(status, why());
    },
  };
}
