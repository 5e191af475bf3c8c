import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import type { Game } from '../src/api/types';
import { sees, useBrowser } from './browser';
import { cable } from './cable';
import { MARKUP, address, blitz, newEvent, push } from './kibitz';

const ELO = /^1800, playing like \d{3,4} \(\d+–\d+\)$/;
const OPENING = [/^1\. e4/, /^1… e5/, /^2\. Nf3/, /^2… Nc6/];

const open = useBrowser();

test('a pushed game appears with its analysis, and follows a move and a correction', async () => {
  const event = newEvent();
  const play = (moves: string) => push(blitz(event, moves, { WhiteElo: '1800', BlackElo: '1800' }));
  const page = await open('./');
  await sees(page, '.connection', 'Connected');
  await page.getByLabel('Only this source').selectOption('samples:');
  await expect.poll(() => page.locator('.card .tag:visible').allTextContents()).toContain('simulated clocks');
  await page.getByLabel('Only this source').selectOption('');
  await page.getByRole('searchbox').fill(event);
  await sees(page, '.notice h2', 'No game matches');

  const id = await play('e4 e5 Nf3 Nc6 Bc4');
  const card = page.locator(`[data-game="${id}"]`);
  await sees(card, '.last-move-text', '3. Bc4');
  await sees(card, '.player-name', 'Black player', MARKUP);
  await sees(card, '.eval-score', /^≈?[+−]?\d+\.\d$/);
  await sees(card, '.think-expected', /^Black’s likely think [\d.]+ (s|min) \(.+\)$/);
  await sees(card, '.elo', ELO, ELO);
  await sees(card, '.player.white .clock', '4:51');
  expect(await card.getByText('simulated clocks').isVisible()).toBe(false);

  await play('e4 e5 Nf3 Nc6 Bc4 Nf6');
  await sees(card, '.last-move-text', '3… Nf6');

  await card.press('Enter');
  await sees(page, '.moves tbody th', ...OPENING, /^3\. Bc4/, /^3… Nf6/);

  await play('e4 e5 Nf3 Nc6 Bb5');
  await sees(page, '.moves tbody th', ...OPENING, /^3\. Bb5/);
  await sees(page, '.last-move-text', '3. Bb5');
  expect(await page.locator('.board').getAttribute('data-fen')).toMatch(/^r1bqkbnr\/pppp1ppp\/2n5\/1B2p3\//);
  await sees(page, '.origin', /^Deep analysis, depth \d+$/);

  const { last } = (await (await fetch(new URL(`api/games/${id}`, address))).json()) as Game;
  for (const [label, network] of [['Attack', 'attacks'], ['Defence', 'defences'], ['Mobility', 'mobility']] as const) {
    await page.getByLabel(label).check();
    await expect.poll(() => page.locator('.arrow.white').count(), { message: label }).toBe(last?.features?.white?.[network]);
  }

  await page.keyboard.press('ArrowLeft');
  await sees(page, '.last-move-text', '2… Nc6');
  await page.locator('.u-over').first().click({ position: { x: 3, y: 20 } });
  await sees(page, '.last-move-text', '1. e4');

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Export PGN' }).click()]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/Bb5.*%eval/s);

  expect(await page.locator('main img').count()).toBe(0);
  await page.keyboard.press('Escape');
  await sees(card, '.last-move-text', '3. Bb5');
});

test('a game’s page says that it is cut off, and catches up with a correction that it missed', async () => {
  const [event, line] = [newEvent(), await cable()];
  const page = await open(`./#game/${await push(blitz(event, 'e4 e5 Nf3 Nc6 Bc4'))}`, {}, line.address);
  await sees(page, '.moves tbody th', ...OPENING, /^3\. Bc4/);

  line.cut();
  await sees(page, '.masthead .warning', /^Connection lost/);
  await expect.poll(() => page.locator('.clock[data-running]').count(), { timeout: 10_000 }).toBe(0);
  await push(blitz(event, 'e4 e5 Nf3 Nc6 Bb5 a6'));
  line.mend();
  await sees(page, '.moves tbody th', ...OPENING, /^3\. Bb5/, /^3… a6/);
  await sees(page, '.masthead .warning', '');
});

test('a dropped file’s game leads to its player’s history, and can be hidden and shown again', async () => {
  const event = newEvent();
  const pgn = blitz(event, 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6', { Result: '0-1', Black: event });
  const page = await open('operations');
  await page.locator('input[type=file]').setInputFiles({ name: 'round.pgn', mimeType: 'text/plain', buffer: Buffer.from(pgn) });
  await page.getByRole('link', { name: '1 game taken' }).click();
  await sees(page, '.result b', '0–1 · Black won');
  const game = page.url();

  await page.locator('.player.black a').click();
  await sees(page, '[aria-label="Finished games"] td:is([data-name=Against], [data-name=Result])', MARKUP, 'Won as Black');

  await page.getByRole('link', { name: 'Hide…' }).click();
  await page.getByRole('button', { name: 'Hide', exact: true }).click();
  await sees(page, '#hide [data-state=done]', /and their 1 game are hidden\.$/);
  const viewer = await open(game);
  await sees(viewer, '.notice h2', 'Kibitz does not know this game');
  await page.getByRole('row', { name: `${event} hidden player` }).getByRole('button', { name: 'Show again' }).click();
  await sees(viewer, '.detail-body:visible .result b', '0–1 · Black won');
});

test('a finished game is reviewed, and shows its result, its blunder and the better move', async () => {
  const page = await open(`./#game/${await push(blitz(newEvent(), 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#', { Result: '1-0' }))}`);
  await sees(page, '.eval-score, .result b', '1–0', '1–0 · White won');
  await sees(page, '.chances:visible, .think:visible');
  await sees(page, '.review-state', 'Reviewed');
  await sees(page, '.moves tbody tr:nth-child(6) th', /^3… Nf6\?\? best (g6|Qe7|Qf6)$/);
  await sees(page, '.review td:is([data-name=Accuracy], [data-name=Blunders])', /^\d+%$/, '0', /^\d+%$/, '1');
});

test('a forfeit is finished, and says why', async () => {
  const page = await open(`./#game/${await push(`[Event "${newEvent()}"]\n[White "Present"]\n[Black "Absent"]\n[Result "+/-"]\n\n*\n`)}`);
  await sees(page, '.result b', '1–0 · White won by forfeit');
  await sees(page, '.review button:visible');
});
