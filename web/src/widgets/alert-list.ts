import type { Alert, Evidence } from '../api/types';
import { html, keyed, setAttribute, setText, type Widget } from '../dom';
import { scoreText } from '../format';
import { gameHash } from '../page/route';

export function alertBadge({ type }: Alert): HTMLElement {
  return html('span', { class: 'alert-type', 'data-type': type }, type.replaceAll('-', ' '));
}

/** What an alert rests on, beyond the figures that its text gives. */
function evidenceText({ score, think }: Evidence): string {
  if (score) return `Evaluation ${scoreText(score)}${score.depth === null ? ', exact' : ` at depth ${score.depth}`}`;
  return think ? `Longer than ${Math.min(99, Math.floor(think.percentile))}% of comparable thinks` : '';
}

function alertItem(first: Alert, home: string): Widget<Alert> {
  const text = first.gameId === null ? html('span') : html('a', { href: home + gameHash(first.gameId, first.ply) });
  const [severity, evidence] = [html('span', { class: 'severity', title: 'Severity' }), html('span', { class: 'evidence' })];
  const time = html('time', { datetime: first.at }, new Date(first.at).toLocaleTimeString('en-GB'));
  return {
    element: html('li', {}, html('div', {}, alertBadge(first), severity), html('div', {}, text, evidence), time),
    update(alert) {
      setText(text, alert.text);
      setText(severity, alert.severity ?? '');
      setAttribute(severity, 'data-severity', alert.severity ?? null);
      setText(evidence, evidenceText(alert.evidence ?? {}));
    },
  };
}

/** Alerts, each a link to its move. `home` is the address of the wall from this page. */
export function alertList(home = ''): Widget<readonly Alert[]> {
  const element = html('ul', { class: 'alerts' });
  return { element, update: keyed(element, (alert: Alert) => alert.id, (alert) => alertItem(alert, home)) };
}
