import type { Alert } from '../api/types';
import { html, keyed, type Widget } from '../dom';
import type { Games } from '../live/games';
import { alertBadge } from '../widgets/alert-list';

/** The others are about the relay, not the play. */
const FOR_AN_AUDIENCE = ['blunder', 'swing', 'long-think', 'time-trouble'];
const SHOWN_FOR_MS = 60_000;
const MOST = 2;

/** The newest alerts that an audience should see. The classifier's blunders are not confirmed by depth. */
export function onAir(games: Games, unconfirmed: Map<string, boolean>): Alert[] {
  const standing = new Set(games.alerts.map(({ id }) => id));
  for (const id of unconfirmed.keys()) if (!standing.has(id)) unconfirmed.delete(id);
  const fit = games.alerts.filter((alert) => {
    const game = games.get(alert.gameId ?? '');
    if (!game || !FOR_AN_AUDIENCE.includes(alert.type) || games.since(alert.at, game) > SHOWN_FOR_MS) return false;
    if (alert.type !== 'blunder') return true;
    // An alert does not name its tier, so the game's is taken when the alert is first seen with its move.
    if ((alert.ply ?? 0) > game.plies) return false;
    if (!unconfirmed.has(alert.id)) unconfirmed.set(alert.id, game.last?.eval?.tier === 'classifier');
    return !unconfirmed.get(alert.id);
  });
  return fit.slice(0, MOST);
}

/** With a placeholder, it shows where it is while there is no alert. */
export function ticker(placeholder: boolean): Widget<Games> {
  const element = html('div', { class: 'ticker', role: 'log' });
  const example: Alert = { id: '', type: 'ticker', text: 'Alerts appear here, each for a minute.', withdrawn: false, gameId: null, ply: null, at: '' };
  const unconfirmed = new Map<string, boolean>();
  const fill = keyed(element, (alert: Alert) => alert.id, (alert) => ({
    element: html('p', { class: 'pane' }, alertBadge(alert), html('span', { class: 'ticker-text' }, alert.text)),
    update: () => undefined,
  }));
  return {
    element,
    update(games) {
      const alerts = onAir(games, unconfirmed);
      fill(alerts.length === 0 && placeholder ? [example] : alerts);
    },
  };
}
