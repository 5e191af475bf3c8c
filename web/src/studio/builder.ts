import { studio } from './studio';
import { withQuery } from '../api/http';
import { html } from '../dom';
import { fromAddress, toAddress } from '../overlay/settings';
import { pageHead } from '../page/controls';
import { output } from './output';
import { settingsForm } from './settings-form';

const [settings, preview] = [settingsForm(), output()];
const toChannel = html('a', {}, 'Make it a channel');
const advice = html('p', { class: 'legend' }, toChannel, ' to switch its game, widgets and delay while it is on air.');

function changed(): void {
  if (!settings.element.reportValidity()) return;
  const parameters = toAddress(settings.read());
  preview.update(parameters);
  toChannel.href = withQuery('control', parameters);
}

const head = pageHead('Overlay builder', 'Choose what to show, then give the address to OBS. Every setting is in that address.');
const body = html('div', { class: 'studio' }, settings.element, html('div', { class: 'stack beside' }, preview.element, advice));
studio([head, body], (games) => settings.offer([...games.all()]));
settings.write(fromAddress(new URLSearchParams(location.search)));
settings.element.addEventListener('input', changed);
// This page takes the overlay's own parameters, so a bookmark of it keeps the work.
settings.element.addEventListener('change', () => history.replaceState(null, '', withQuery('builder', toAddress(settings.read()))));
changed();
