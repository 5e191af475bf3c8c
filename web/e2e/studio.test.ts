import { expect, test } from 'vitest';
import { sees, useBrowser } from './browser';
import { channelAddress, newEvent, setChannel } from './kibitz';
import { pushBoards, roundOf } from './tournament';

const SAID = '.desk-state .outcome:last-child';

const open = useBrowser();

async function channelOnBoardOne(): Promise<{ channel: string; event: string; second: string }> {
  const event = newEvent();
  const channel = event.replace(' ', '-');
  const second = await pushBoards(event, { round: 1, board: 2, moves: 'd4' }, ...roundOf(1, 1, { moves: 'e4' }));
  await setChannel(channel, { follow: 'board:1', event });
  return { channel, event, second };
}

const stored = async (channel: string): Promise<unknown> => (await fetch(channelAddress(channel))).json();

test('twelve overlays and three control pages work at once, each on one connection', async () => {
  const { channel, second } = await channelOnBoardOne();
  const pages = [];
  for (let count = 0; count < 15; count++) pages.push(await open(count < 12 ? 'overlay' : 'control', { channel }));
  const [overlays, controls] = [pages.slice(0, 12), pages.slice(12)];
  const connections: string[] = [];
  for (const page of controls.slice(0, 1)) {
    page.on('websocket', (socket) => connections.push(new URL(socket.url()).pathname));
    await page.reload();
    await sees(page.frameLocator('iframe'), '.last-move-text', '1. e4');
    await page.locator(`[data-game="${second}"] button`).click();
    await sees(page, SAID, 'Your change is on air.');
  }
  for (const page of overlays) await sees(page, '.last-move-text', '1. d4');
  for (const page of controls) {
    await sees(page, `[data-game="${second}"] button`, '● On air');
    await sees(page.frameLocator('iframe'), '.last-move-text', '1. d4');
  }
  expect(connections).toEqual(['/api/ws']);
});

test('the control page says that a change is on air only if it is', async () => {
  const { channel } = await channelOnBoardOne();
  const page = await open('control', { channel });
  await sees(page.frameLocator('iframe'), '.last-move-text', '1. e4');
  await page.getByLabel('Rating and form').check();
  await sees(page, SAID, 'Your change is on air.');

  await page.getByLabel(/^Follow/).selectOption('player');
  await sees(page, SAID, 'This is not on air: name the player to follow.');
  await page.getByLabel('Rating and form').uncheck();
  await sees(page, SAID, 'Only part of this is on air: name the player to follow.');
  expect(await stored(channel)).toMatchObject({ follow: 'board:1', widgets: ['eval', 'board', 'names', 'clocks', 'move'] });

  await page.getByPlaceholder('A name or an id').fill('Nobody');
  await page.keyboard.press('Tab');
  await sees(page, SAID, /^Saved, but no game is on air/);
  await page.getByLabel('Delay in seconds').fill('5400');
  await page.keyboard.press('Tab');
  await sees(page, SAID, 'This is not on air: give a delay from 0 to 3600 seconds.');
  expect(await stored(channel)).toMatchObject({ follow: 'player:Nobody', delay: 0 });
});

test('a page that is left open does not bring a removed channel back', async () => {
  const { channel, second } = await channelOnBoardOne();
  const page = await open('control', { channel });
  const press = await page.waitForSelector(`[data-game="${second}"] button`);
  await fetch(channelAddress(channel), { method: 'DELETE' });
  await press.dispatchEvent('click');
  await sees(page, '.desk-state .outcome', `There is no channel ${channel}.`, '');
  expect(await page.locator('.studio').isVisible()).toBe(false);
  expect((await fetch(channelAddress(channel))).status).toBe(404);
});

test('the builder gives no address while its form has a fault', async () => {
  const page = await open('builder');
  const [delay, address] = [page.getByLabel('Delay in seconds'), page.getByLabel('Address for OBS')];
  await delay.clear();
  await delay.pressSequentially('5400');
  await sees(page, '.output [role=alert]', 'There is no address yet: give a delay from 0 to 3600 seconds.');
  expect([await address.inputValue(), await page.getByRole('button', { name: 'Copy' }).isDisabled()]).toEqual(['', true]);
  await delay.fill('900');
  expect(await address.inputValue()).toMatch(/\/overlay\?delay=900$/);
  await delay.fill('5400');
  expect(await address.inputValue()).toBe('');
  await delay.fill('0');
  await page.getByLabel(/^Follow/).selectOption('player');
  await sees(page, '.output [role=alert]', /name the player/);
});

test('the builder’s address for a channel leads to that channel, with its look', async () => {
  const { channel } = await channelOnBoardOne();
  const page = await open('builder', { channel, size: 130 });
  await expect.poll(() => page.getByLabel('Address for OBS').inputValue()).toMatch(new RegExp(`/overlay\\?channel=${channel}&size=130$`));
});
