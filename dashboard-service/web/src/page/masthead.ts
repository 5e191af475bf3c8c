import { html, setAttribute, setText, type Widget } from '../dom';
import type { Connection } from '../live/games';
import { themeButton } from './theme';

const STATES: Record<Connection, string> = { connecting: 'Connecting…', connected: 'Connected', lost: 'Offline' };
const LOST = 'Connection lost, trying again. Boards and clocks stand as last reported.';

export function masthead(): Widget<Connection> {
  const state = html('span', { class: 'connection' });
  const warning = html('p', { class: 'warning', role: 'alert' });
  const home = html('a', { href: '#' }, html('img', { src: 'favicon.svg', alt: '' }), 'Kibitz');
  const tagline = html('span', { class: 'tagline' }, 'Live chess analytics');
  const bar = html('div', { class: 'masthead-bar' }, html('h1', {}, home), tagline, state, themeButton());
  return {
    element: html('header', { class: 'masthead' }, bar, warning),
    update(connection) {
      setAttribute(state, 'data-state', connection);
      setText(state, STATES[connection]);
      setText(warning, connection === 'lost' ? LOST : '');
    },
  };
}
