import type { Channel } from '../api/types';
import { html, type Widget } from '../dom';
import type { Games } from '../live/games';
import { USUAL, channelPatch, fromChannel } from '../overlay/settings';
import { outcome } from '../page/controls';
import { poll } from '../page/poll';
import { api } from '../page/token';
import { knownSource } from '../wall/selection';
import { output } from './output';
import { settingsForm } from './settings-form';
import { switcher } from './switcher';

const POLL_MS = 2000;

export const channelPath = (name: string) => `api/channels/${encodeURIComponent(name)}`;

/** One channel's controls. Each change goes on air at once, and a colleague's changes show here too. */
export function desk(name: string): Widget<Games> {
  const [settings, preview, said] = [settingsForm(), output(), outcome()];
  let games: Games | undefined;
  let onAir: string | null = null;
  let written = '';
  let shown = USUAL;
  let sending = Promise.resolve();
  let unsent = 0;

  const draw = () => {
    const all = [...(games?.all() ?? [])];
    const { event, source } = settings.read();
    settings.offer(all);
    picker.update({ games: all, only: { event, source: knownSource(all, source) }, onAir });
  };
  const state = poll(POLL_MS, () => api.get<Channel>(channelPath(name)), (channel) => {
    if (unsent > 0) return;
    const current = fromChannel(channel, USUAL);
    if (JSON.stringify(current) !== written) {
      settings.write(current);
      shown = settings.read();
    }
    written = JSON.stringify(current);
    onAir = channel.gameId ?? null;
    body.hidden = false;
    draw();
  });
  // One at a time, so that the last change is the one that stays.
  const send = () => {
    if (!settings.element.reportValidity()) return;
    // The form may not yet show a colleague's change, such as a longer delay, and must not undo it.
    const patch = channelPatch(shown, settings.read());
    shown = settings.read();
    unsent++;
    sending = sending.then(async () => {
      await said.of(async () => {
        // If this fails, the form goes back to what is on air.
        written = '';
        await api.request('PATCH', channelPath(name), patch);
        written = JSON.stringify(shown);
        return 'Your change is on air.';
      });
      if (--unsent === 0) await state.refresh();
    });
  };
  const picker = switcher((gameId) => {
    settings.write({ ...settings.read(), follow: `game:${gameId}` });
    send();
  });
  settings.element.addEventListener('change', () => {
    if (settings.complete()) send();
  });
  preview.update({ channel: name });
  const body = html('div', { class: 'studio', hidden: '' }, settings.element, html('div', { class: 'stack' }, preview.element, picker.element));
  return {
    element: html('div', {}, html('div', { class: 'desk-state' }, state.element, said.element), body),
    update(next) {
      games = next;
      draw();
    },
  };
}
