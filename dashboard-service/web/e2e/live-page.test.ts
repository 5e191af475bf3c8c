import { randomUUID } from 'node:crypto';
import { chromium, type Browser, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { address, blitz, push, setting } from './kibitz';

const MARKUP = '<img src=x onerror=alert(1)><b>White</b> &amp; player';
const ELO = /^Est\. Lichess Elo \d{3,4} \(\d+–\d+\)$/;

let browser: Browser | undefined;
let page: Page;
const faults: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: setting('CHROMIUM', 'the path of Chromium or Chrome') });
  page = await browser.newPage({ reducedMotion: 'reduce' });
  page.on('pageerror', (error) => faults.push(`threw ${error.message}`));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== address.origin) faults.push(`asked for ${request.url()}`);
  });
  await page.goto(address.href);
});

afterAll(() => browser?.close());

/** Waits until the elements that match read exactly so. */
async function sees(within: Page | Locator, selector: string, ...texts: (string | RegExp)[]): Promise<void> {
  const wanted = texts.map((text): unknown => (typeof text === 'string' ? text : expect.stringMatching(text)));
  await expect.poll(() => within.locator(selector).allTextContents(), { message: selector }).toEqual(wanted);
}

test('a pushed game appears with its analysis, and follows a move and a correction', async () => {
  const event = `Test ${randomUUID()}`;
  const play = (moves: string) => push(blitz(event, MARKUP, moves));
  await sees(page, '.connection', 'Connected');
  await expect.poll(() => page.locator('.card .tag:visible').allTextContents()).toContain('simulated clocks');
  await page.getByRole('searchbox').fill(event);
  await sees(page, '.notice h2', 'No game matches');

  const card = page.locator(`[data-game="${await play('e4 e5 Nf3 Nc6 Bc4')}"]`);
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
  const opening = [/^1\. e4/, /^1… e5/, /^2\. Nf3/, /^2… Nc6/];
  await sees(page, '.moves tbody th', ...opening, /^3\. Bc4/, /^3… Nf6/);

  await play('e4 e5 Nf3 Nc6 Bb5');
  await sees(page, '.moves tbody th', ...opening, /^3\. Bb5/);
  await sees(page, '.last-move-text', '3. Bb5');
  expect(await page.locator('.board').getAttribute('data-fen')).toMatch(/^r1bqkbnr\/pppp1ppp\/2n5\/1B2p3\//);

  await page.keyboard.press('ArrowLeft');
  await sees(page, '.last-move-text', '2… Nc6');
  expect(await page.locator('main img').count()).toBe(0);
  await page.keyboard.press('Escape');
  await sees(card, '.last-move-text', '3. Bb5');
  expect(faults).toEqual([]);
});
