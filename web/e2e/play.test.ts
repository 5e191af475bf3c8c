import { randomUUID } from 'node:crypto';
import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Match } from '../src/play/match';
import { address, setting } from './kibitz';

/** Nine moves a side, after which White can take the rook on a8 and promote. */
const OPENING = 'h2h3 h7h6 g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 e1g1 e8g8 a2a4 d7d6 a4a5 c8d7 a5a6 d7c6 a6b7 e7e6'.split(' ');

let browser: Browser;
const faults: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: setting('CHROMIUM', 'the path of Chromium or Chrome') });
});

afterAll(() => browser.close());

async function visit(phone: boolean): Promise<Page> {
  const page = await browser.newPage(phone ? { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true } : {});
  page.on('pageerror', (error) => faults.push(error.message));
  await page.goto(new URL('play', address).href);
  await says(page, '.play-status', /^Your move/);
  return page;
}

const says = (page: Page, selector: string, text: RegExp) => expect.poll(() => page.locator(selector).textContent()).toMatch(text);
const square = (page: Page, name: string) => page.locator(`[data-square="${name}"]`);

async function kept(page: Page): Promise<Match> {
  return (JSON.parse((await page.evaluate(() => localStorage.getItem('kibitz.play'))) ?? '') as { match: Match }).match;
}

async function move(page: Page, uci: string): Promise<void> {
  await square(page, uci.slice(0, 2)).click();
  await square(page, uci.slice(2, 4)).click();
  if (uci.length > 4) await page.getByRole('button', { name: 'queen', exact: true }).click();
}

/** Waits for the computer's answer to the ply, or for the end. */
async function answered(page: Page, ply: number): Promise<Match> {
  await expect.poll(async () => (({ moves, result }) => moves.length > ply || result !== null)(await kept(page))).toBe(true);
  return kept(page);
}

test('a game survives a reload and a lost connection, and ends in the rating that the pipeline gave', async () => {
  const page = await visit(false);
  // The computer varies, so a game from the start could be lost too soon to rate. This one is taken up midway.
  const moves = OPENING.map((uci, index) => ({ uci, san: uci, clockMs: 600_000 - 2000 * index }));
  const saved = { key: randomUUID(), color: 'white', match: { ...(await kept(page)), moves, legal: [] }, unsent: null };
  await page.addInitScript((text) => {
    if (!sessionStorage.getItem('seeded')) localStorage.setItem('kibitz.play', text);
    sessionStorage.setItem('seeded', 'yes');
  }, JSON.stringify(saved));
  await page.reload();
  await says(page, '.play-status', /back, with nothing lost/);

  await page.context().setOffline(true);
  await move(page, 'b7a8');
  await page.getByRole('button', { name: 'knight', exact: true }).click();
  await says(page, 'body > .warning', /Nothing is lost/);
  await page.context().setOffline(false);
  let match = await answered(page, 19);
  expect(match.moves[18]?.san).toBe('bxa8=N');

  await page.reload();
  await expect.poll(() => page.locator('.sheet span').allTextContents()).toEqual(match.moves.map(({ san }) => san));
  while (match.result === null) {
    await move(page, match.legal[0] ?? '');
    match = await answered(page, match.moves.length + 1);
  }

  await says(page, '.play-result', /on the Lichess rapid scale/);
  const game = (await (await fetch(new URL(`api/games/${match.gameId}`, address))).json()) as {
    records: { rating: { white: { elo: number; low: number; high: number } } }[];
  };
  const { elo, low, high } = game.records.at(-1)?.rating.white ?? {};
  expect(game.records).toHaveLength(match.moves.length);
  expect(await page.locator('.play-elo b').textContent()).toBe(String(elo));
  expect(await page.locator('.play-interval').textContent()).toContain(`${String(low)}–${String(high)}`);
  expect(await page.locator('.weighed li').count()).toBe(3);
  expect(faults).toEqual([]);
  await page.close();
});

test('on a phone, as Black, one move and a resignation are not enough to tell', async () => {
  const page = await visit(true);
  await page.getByText('Black', { exact: true }).tap();
  await expect.poll(() => page.locator('.sheet span').count()).toBe(1);
  expect(await page.getByRole('button', { name: 'Resign' }).isDisabled()).toBe(true);

  await square(page, 'g8').tap();
  await square(page, 'f6').tap();
  expect((await answered(page, 2)).moves[1]?.san).toBe('Nf6');
  page.once('dialog', (question) => void question.dismiss());
  await page.getByRole('button', { name: 'Resign' }).tap();
  expect(await page.getByRole('button', { name: 'Resign' }).isDisabled()).toBe(false);
  page.once('dialog', (question) => void question.accept());
  await page.getByRole('button', { name: 'Resign' }).tap();

  await says(page, '.play-result', /^Not enough to tell/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect(faults).toEqual([]);
});
