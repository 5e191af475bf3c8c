import type { Alert } from '../api/types';
import { html, keyed, type Widget } from '../dom';
import { gameHash } from '../page/route';

export function alertBadge({ type }: Alert): HTMLElement {
  return html('span', { class: 'alert-type', 'data-type': type }, type.replaceAll('-', ' '));
}

/** Alerts, each a link to its move. `home` is the address of the wall from this page. */
export function alertList(home = ''): Widget<readonly Alert[]> {
  const element = html('ul', { class: 'alerts' });
  const update = keyed(element, (alert: Alert) => alert.id, (alert) => {
    const link = alert.gameId === null ? null : home + gameHash(alert.gameId, alert.ply);
    const text = link === null ? html('span', {}, alert.text) : html('a', { href: link }, alert.text);
    const time = new Date(alert.at).toLocaleTimeString('en-GB');
    return { element: html('li', {}, alertBadge(alert), text, html('time', { datetime: alert.at }, time)), update: () => undefined };
  });
  return { element, update };
}
