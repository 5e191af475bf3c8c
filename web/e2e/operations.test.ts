import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { sees, useBrowser } from './browser';
import { cable } from './cable';
import { address, blitz, newEvent, push, setting } from './kibitz';

const open = useBrowser();

const statusOf = async (gameId: string) => (await fetch(new URL(`api/games/${gameId}`, address))).status;
const press = (page: Page, row: string, name: string) => page.getByRole('row', { name: row }).getByRole('button', { name, exact: true }).click();

async function find(page: Page, text: string): Promise<void> {
  await page.getByLabel('A name, an event, a link or an id').fill(text);
  await page.getByRole('button', { name: 'Find' }).click();
}

test('hiding and deleting pick from matches, and say what they affected', async () => {
  const [event, tag] = [newEvent(), crypto.randomUUID().slice(0, 8)];
  const White = `Bjørn ${tag}`;
  const ids = [await push(blitz(event, 'e4 e5', { White })), await push(blitz(event, 'd4 d5', { White, Black: 'Other', Round: '2' }))] as const;
  const statuses = () => Promise.all(ids.map(statusOf));
  await expect.poll(statuses).toEqual([200, 200]);
  const page = await open('operations');
  const says = (text: string | RegExp) => sees(page, '#hide .outcome:not(:empty)', text);

  await find(page, `nobody ${tag}`);
  await says(/^Nothing matches/);
  await sees(page, '.matches button');

  await find(page, new URL(`#game/${ids[0]}/1`, address).href);
  await sees(page, '.matches b', `${White} – Black player`);
  await press(page, 'Round 1', 'Hide');
  await says(`The game ${White} – Black player is hidden.`);
  expect(await statuses()).toEqual([404, 200]);

  await find(page, `${tag} bjorn`);
  await sees(page, '.matches b', White, `${White} – Other`);
  await press(page, 'Player name:', 'Hide');
  await says(`The player ${White} and their 2 games are hidden.`);

  await press(page, `${White} – Black player hidden game`, 'Show again');
  await says(`The game ${White} – Black player is still hidden, along with the player ${White}.`);
  expect(await statuses()).toEqual([404, 404]);
  await press(page, `${White} hidden player`, 'Show again');
  await says(`The player ${White} is no longer hidden.`);
  expect(await statuses()).toEqual([200, 200]);

  page.once('dialog', (question) => void question.accept());
  await press(page, 'Round 2', 'Delete');
  await says(`The game ${White} – Other is deleted.`);
  expect(await statuses()).toEqual([200, 404]);

  await find(page, `name:unseen${tag}`);
  await press(page, 'Kibitz does not know this player', 'Hide');
  await says(/^No game has been affected yet/);
});

test('an upload counts only whole games as taken, and names every bad one with its file and players', async () => {
  const event = newEvent();
  const broken = Array.from({ length: 25 }, (_, index) => blitz(event, 'e4 Ke3', { White: `Player ${index + 1}`, Board: String(index + 1) }));
  const pgn = [...broken, blitz(event, 'e4', { Board: '26' }), blitz(event, 'e4', { Variant: 'Atomic', White: 'Ann' })].join('\n');
  const page = await open('operations');
  await page.locator('input[type=file]').setInputFiles({ name: 'round 3.pgn', mimeType: 'text/plain', buffer: Buffer.from(pgn) });
  await sees(page, '.uploads > li', /^round 3\.pgn: 1 game taken, 25 only in part, 1 refused/);
  const faults = broken.map((_, index) => new RegExp(`^Player ${index + 1} – Black player\\. round 3\\.pgn:\\d+: game ${index + 1},.*Ke3.*ply 1\\.$`));
  await sees(page, '.faults li', ...faults, /^Ann – Black player\..*Refused\.$/);
});

test('a folder is added with the approval key, and a changed address takes its place', async () => {
  const newFolder = async () => {
    const folder = await mkdtemp(join(tmpdir(), 'kibitz-boards-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    return folder;
  };
  const [event, first, second] = [newEvent(), await newFolder(), await newFolder()];
  await writeFile(join(second, 'games.pgn'), blitz(event, 'e4 e5'));
  const page = await open('operations');
  const box = page.getByRole('region', { name: 'Sources' });
  const send = async (label: string, value: string, says: string | RegExp) => {
    await box.getByLabel(label, { exact: true }).fill(value);
    await box.getByLabel(label, { exact: true }).press('Enter');
    await sees(box, '.outcome:not(:empty)', says);
  };

  await box.getByLabel('Public label').fill(event);
  await send('Source', first, /enter the approval key/);
  await send('Approval key', 'a guess', /^That is not the approval key/);
  await send('Approval key', setting('KIBITZ_APPROVAL_KEY', 'the approval key that `kibitz demo` printed'), `Added watch:${first}.`);

  await press(page, first, 'Edit');
  await send('Source', second, `Changed watch:${second}.`);
  await sees(box.getByRole('row', { name: 'kibitz-boards-' }), 'b, [data-name="Public label"]', `watch:${second}`, event);
  await sees(await open(`./#?q=${event}`), '.card .last-move-text', '1… e5');

  page.once('dialog', (question) => void question.accept());
  await press(page, second, 'Remove');
  await sees(box, '.outcome:not(:empty)', /^Removed/);
});

test('once Kibitz is back, nothing says that it is not answering', async () => {
  const line = await cable();
  const page = await open('operations', {}, line.address);
  await sees(page, '.connection', 'Connected');
  line.cut();
  await find(page, 'anyone');
  await page.locator('input[type=file]').setInputFiles({ name: 'a.pgn', mimeType: 'text/plain', buffer: Buffer.from('1. e4 *') });
  await sees(page, '.uploads li', /did not answer at .* Try again\.$/);
  await expect.poll(() => page.getByText('Kibitz is not answering').count()).toBeGreaterThan(0);
  line.mend();
  await expect.poll(() => page.getByText(/is not answering|Connection lost/).count()).toBe(0);
});

test('the Token dialog sends a token with + / = and without the spaces round it', async () => {
  const page = await open('operations');
  await page.getByRole('button', { name: 'Token', exact: true }).click();
  await page.locator('dialog input').fill(' abcd+efgh/ijkl0123== ');
  const asked = page.waitForRequest((request) => 'authorization' in request.headers());
  await page.getByRole('button', { name: 'Use token' }).click();
  expect((await asked).headers().authorization).toBe('Bearer abcd+efgh/ijkl0123==');
  await sees(page, 'dialog .outcome', /not one of this server/);
});
