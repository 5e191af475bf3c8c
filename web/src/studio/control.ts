import { studio } from './studio';
import { withQuery } from '../api/http';
import type { Channel } from '../api/types';
import { html, rebuilt } from '../dom';
import { fromAddress, toChannel } from '../overlay/settings';
import { box, button, field, form, outcome, pageHead } from '../page/controls';
import { poll } from '../page/poll';
import { api } from '../page/token';
import { channelPath, desk } from './desk';

const POLL_MS = 10_000;

const query = new URLSearchParams(location.search);
const name = query.get('channel');
const address = (channel: string) => withQuery('control', { channel });
const said = outcome();

function creation(): HTMLElement {
  const input = html('input', { type: 'text', required: '', pattern: '[A-Za-z0-9_\\-]{1,64}', value: 'main', title: 'Up to 64 letters, digits, - and _' });
  const create = async () => {
    if (await api.find(channelPath(input.value))) throw new Error(`there is a channel named ${input.value} already`);
    await api.request('PUT', channelPath(input.value), toChannel(fromAddress(query)));
    location.assign(address(input.value));
    return '';
  };
  const entry = form('inline', () => void said.of(create), field('Name', input), html('button', { class: 'primary' }, 'Create channel'));
  const explanation = 'A channel gives OBS one address that never changes. You then switch its game, widgets and delay from here, with no reload.';
  return html('div', { class: 'creation' }, box('New channel', html('p', {}, explanation), entry));
}

function removal(channel: string): HTMLElement {
  const remove = async () => {
    await api.request('DELETE', channelPath(channel));
    location.assign('control');
    return '';
  };
  return button('Remove channel', () => {
    if (confirm(`Remove the channel ${channel}? Its overlays will show no game.`)) void said.of(remove);
  }, 'danger');
}

const tabs = html('nav', { class: 'tabs', 'aria-label': 'Channels' });
const list = rebuilt(tabs, (names: string) => [
  ...names.split(' ').filter(Boolean).map((each) => html('a', { href: address(each), 'aria-current': each === name ? 'page' : 'false' }, each)),
  html('a', { href: 'control', 'aria-current': name ? 'false' : 'page' }, '+ New'),
]);
const channels = poll(POLL_MS, () => api.get<{ channels: Channel[] }>('api/channels'), (answer) => {
  list(answer.channels.map((each) => each.name).sort().join(' '));
});
const controls = name ? desk(name, fromAddress(query)) : null;
const head = pageHead('Channels', name ? 'Every change here goes on air at once.' : 'Switch an overlay while it is on air.');
const bar = html('div', { class: 'actions small channel-bar' }, tabs, name ? removal(name) : '');
studio([head, bar, ...(controls ? [said.element, controls.element] : [channels.element, creation(), said.element])], (games) => controls?.update(games));
