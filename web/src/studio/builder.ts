import { studio } from './studio';
import { withQuery } from '../api/http';
import { html } from '../dom';
import { USUAL, fromAddress, toAddress } from '../overlay/settings';
import { pageHead } from '../page/controls';
import { output } from './output';
import { settingsForm } from './settings-form';

const query = new URLSearchParams(location.search);

function build(): void {
  const [settings, preview] = [settingsForm(), output()];
  const toChannel = html('a', {}, 'Make it a channel');
  const advice = html('p', { class: 'legend' }, toChannel, ' to switch its game, widgets and delay while it is on air.');
  const changed = () => {
    const [parameters, fault] = [toAddress(settings.read(USUAL)), settings.fault()];
    preview.update(fault ?? parameters);
    advice.hidden = fault !== null;
    toChannel.href = withQuery('control', parameters);
  };
  const head = pageHead('Overlay builder', 'Choose what to show, then give the address to OBS. Every setting is in that address.');
  const body = html('div', { class: 'studio' }, settings.element, html('div', { class: 'stack beside' }, preview.element, advice));
  studio([head, body], (games) => settings.offer([...games.all()]));
  settings.write(fromAddress(query));
  settings.element.addEventListener('input', changed);
  // This page takes the overlay's own parameters, so a bookmark of it keeps the work.
  settings.element.addEventListener('change', () => {
    if (settings.fault() === null) history.replaceState(null, '', withQuery('builder', toAddress(settings.read(USUAL))));
  });
  changed();
}

// A channel's overlay is edited where its channel is.
if (query.get('channel')) location.replace(`control${location.search}`);
else build();
