import type { Alert, Severity } from '../api/types';
import { html, keyed, setAttribute, setText, type Widget } from '../dom';
import type { Games } from '../live/games';
import { alertBadge } from '../widgets/alert-list';

/** The others are about the relay, not the play. */
const FOR_AN_AUDIENCE = ['blunder', 'swing', 'long-think', 'time-trouble'];
const SHOWN_FOR_MS = 60_000;
/** An alert that is confirmed later than this after its cause is not news. */
const STALE_AFTER_MS = 600_000;
/** Nor is one about a move that play has left this far behind. */
const STALE_AFTER_PLIES = 20;
const MOST = 2;
const RANKS: Record<Severity, number> = { low: 0, medium: 1, high: 2 };

/** The alerts that an audience should see: the most severe first, and of equals the newest. */
function onAir(games: Games): Alert[] {
  const fit = games.alerts.flatMap((alert) => {
    const game = games.get(alert.gameId ?? '');
    if (!game || !FOR_AN_AUDIENCE.includes(alert.type) || games.since(alert.at, game) > STALE_AFTER_MS) return [];
    if (game.plies - (alert.ply ?? game.plies) > STALE_AFTER_PLIES || (alert.type === 'time-trouble' && game.result !== null)) return [];
    const ageMs = games.knownForMs(alert, game);
    return ageMs > SHOWN_FOR_MS ? [] : { alert, ageMs, rank: RANKS[alert.severity ?? 'medium'] };
  });
  return fit.sort((a, b) => b.rank - a.rank || a.ageMs - b.ageMs).slice(0, MOST).map(({ alert }) => alert);
}

/** With a placeholder, it shows where it is while there is no alert. */
export function ticker(placeholder: boolean): Widget<Games> {
  const element = html('div', { class: 'ticker', role: 'log' });
  const example: Alert = { id: '', type: 'ticker', text: 'Alerts appear here, each for a minute.', withdrawn: false, gameId: null, ply: null, source: null, at: '' };
  const fill = keyed(element, (alert: Alert) => alert.id, (first) => {
    const text = html('span', { class: 'ticker-text' });
    const line = html('p', { class: 'pane' }, alertBadge(first), text);
    return {
      element: line,
      update(alert) {
        setText(text, alert.text);
        setAttribute(line, 'data-severity', alert.severity ?? null);
      },
    };
  });
  return {
    element,
    update(games) {
      const alerts = onAir(games);
      fill(alerts.length === 0 && placeholder ? [example] : alerts);
    },
  };
}
